name: white drupelet disorder
kind: disease
category: disorder
hosts: [raspberry, blackberry]
facts:
  description: White drupelet is sun and heat injury to ripening berries.
  symptoms: A few beads on the sunny side of a ripe berry are white or tan, with no mould.
  treatment: The berries are safe to eat. Give afternoon shade and steady water in hot spells.
