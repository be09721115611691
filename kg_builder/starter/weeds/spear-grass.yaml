name: spear grass
kind: weed
category: grass weed
scientific_name: Imperata cylindrica
aliases: [cogon grass, imperata]
hosts: [cassava, yam, maize]
facts:
  description: Spear grass is a tropical perennial weed that spreads by sharp underground stems and thrives on burning.
  symptoms: Spear grass has stiff, upright leaves, silky white plumes and white rhizomes that pierce tubers.
  control: To control spear grass, dig out and dry the rhizomes in the dry season, or spray young regrowth with glyphosate before planting, following the label. Then shade it out with velvet bean; do not burn it.
