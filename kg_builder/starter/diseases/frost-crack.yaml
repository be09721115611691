name: frost crack
kind: disease
category: disorder
hosts: [maple, apple, cherry, peach, linden, ash, japanese maple]
facts:
  description: Frost cracks form when a sun-warmed trunk cools quickly on a winter night.
  symptoms: A long, vertical split opens in the bark on the sunny side of the trunk in late winter.
  treatment: Leave the crack unpainted and the tree usually seals it. Shield young trunks with white guards in winter.
