name: lawn scalping injury
kind: disease
category: disorder
hosts: [lawn grass]
facts:
  description: Mowing too low or with a blunt blade injures grass.
  symptoms: The lawn turns yellow-brown just after mowing, most on high spots, or the grass tips are frayed and white.
  treatment: Raise the cut, take off no more than a third of the height at a time, and sharpen the blade.
