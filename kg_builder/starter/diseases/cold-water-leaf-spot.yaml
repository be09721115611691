name: cold water leaf spot
kind: disease
category: disorder
hosts: [african violet, streptocarpus]
facts:
  description: Cold water damages the cells of African violet leaves.
  symptoms: Cream or yellow rings, lines and blotches appear on top of leaves that were splashed.
  treatment: Water from below with tepid water. The marks stay, but new leaves will be clean.
