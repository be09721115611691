name: maple syrup
kind: practice
category: post-harvest
aliases: [maple tapping, sugaring, maple sap]
facts:
  description: Maple syrup is made by tapping living trees, never by felling them. In late winter, when nights freeze and days thaw, drill a hole about 4–5 cm deep in a maple at least 25–30 cm thick, fit a spout, and boil the sap to 4 °C above the boiling point of water.
