name: aralia
kind: plant
category: houseplant
scientific_name: Polyscias
aliases: [ming aralia]
facts:
  description: Ming and other indoor aralias need bright, indirect light and warmth above 16 °C. They drop leaves after a move, a draught or overwatering, and regrow if kept on the dry side.
