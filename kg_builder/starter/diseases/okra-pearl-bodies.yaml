name: okra pearl bodies
kind: disease
category: normal
hosts: [okra, grape]
facts:
  description: Okra and vines normally form tiny beads of plant food on young growth.
  symptoms: Tiny, clear or white beads like insect eggs sit on stems and under leaves, and may dry black.
  treatment: Pearl bodies are normal and need nothing; they are not eggs.
