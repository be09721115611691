name: maple syrup
kind: practice
category: post-harvest
aliases: [maple tapping, sugaring, maple sap]
facts:
  description: Maple syrup is made by tapping living trees, never by felling them. In late winter, when nights freeze and days thaw, drill a hole about 4–5 cm deep in a maple at least 25–30 cm thick, fit a spout, and boil the sap to 4 °C above the boiling point of water.
  yield: About 40 litres of sap make one of maple syrup, and one tap gives roughly a litre (a quart) of syrup a season. Four or five good sugar maples yield about a US gallon, and ten supply a family.
  varieties: Sugar and black maples have the sweetest sap, but red and silver maple and boxelder also make good syrup. Birch and walnut can be tapped too. Stop when the buds swell, and drill a fresh hole each year.
