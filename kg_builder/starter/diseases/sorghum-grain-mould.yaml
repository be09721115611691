name: sorghum grain mould
kind: disease
category: fungus
hosts: [sorghum]
facts:
  description: Grain mould attacks sorghum that ripens in wet weather.
  symptoms: Grains in the head turn pink, grey or black, and are light and crumbly.
  treatment: Time sowing so that grain ripens in dry weather, harvest promptly and dry fast. Do not eat or feed mouldy grain.
