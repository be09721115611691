name: snail farming
kind: practice
category: husbandry
aliases: [heliciculture]
facts:
  description: Snail farming in West Africa rears giant land snails in shaded, escape-proof pens on moist loam, fed pawpaw, leaves and a source of calcium. They take a year or more to mature. Cook them thoroughly; they are banned as pests in many other countries.
