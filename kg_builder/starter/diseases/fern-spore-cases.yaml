name: fern spore cases
kind: disease
category: normal
hosts: [fern, staghorn fern, tree fern]
facts:
  description: Ferns make spores in small cases under their fronds.
  symptoms: Neat rows of raised brown dots, lines or felty patches appear on the undersides of green fronds and shed brown dust.
  treatment: Spore cases are normal and need nothing. Scale insects, by contrast, are scattered unevenly and leave the fronds sticky.
