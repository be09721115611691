name: micronutrient
kind: input
category: fertilizer
aliases: [micronutrient mixture, trace element]
facts:
  description: Micronutrients are zinc, iron, manganese, copper, boron, molybdenum, chlorine and nickel, which crops need in tiny amounts. Zinc and boron are the most often lacking in field crops.
  fertilizer: Apply a micronutrient only where a soil test or clear symptoms show the need, since a single salt is cheaper and stronger than a mixture. Zinc and boron work well in the soil at sowing; iron and manganese work better as leaf sprays.
