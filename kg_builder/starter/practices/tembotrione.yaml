name: tembotrione
kind: input
category: treatment
aliases: [laudis]
facts:
  description: Tembotrione (Laudis) is a post-emergence herbicide for grass and broadleaf weeds in maize, which it bleaches white.
  uses: Spray tembotrione with its surfactant 15–20 days after sowing maize, on weeds with two to four leaves, following the label. Do not use it over an intercrop.
