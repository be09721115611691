name: walnut blight
kind: disease
category: bacterium
hosts: [walnut]
facts:
  description: Walnut blight is a bacterial disease of wet springs.
  symptoms: Young nuts get sunken black patches and drop, and leaves have small, angular dark spots.
  treatment: Prune out dead shoots, keep sprinklers off the canopy and spray copper from bud burst, following the label.
