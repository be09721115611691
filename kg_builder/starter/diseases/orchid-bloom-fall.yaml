name: orchid bloom fall
kind: disease
category: normal
hosts: [orchid]
facts:
  description: Orchid flowers fade normally after some weeks or months.
  symptoms: Flowers wither and fall one by one, oldest first, and the spike turns brown while the leaves stay firm and green.
  treatment: The end of flowering is normal. Cut off a brown spike and keep up the usual care until a new one grows.
