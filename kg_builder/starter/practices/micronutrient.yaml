name: micronutrient
kind: input
category: fertilizer
aliases: [micronutrient mixture, trace element, microla, micronutrient spray, multi micronutrient]
facts:
  description:
    - Micronutrients are zinc, iron, manganese, copper, boron, molybdenum, chlorine and nickel, which crops need in tiny amounts. Zinc and boron are the most often lacking in field crops.
    - A micronutrient mixture, such as Microla, supplies zinc, iron, manganese, boron and other trace elements. Spray it in the cool of the day at about 30 and 50 days, or on new flushes of fruit trees. Strengths differ by brand, so take the amount per pump from the label.
  fertilizer: Apply a micronutrient only where a soil test or clear symptoms show the need, since a single salt is cheaper and stronger than a mixture. Zinc and boron work well in the soil at sowing; iron and manganese work better as leaf sprays.
  uses: Branded micronutrient mixtures are blends of zinc, iron, manganese, copper, boron and molybdenum, for soil or leaf. They help only where the soil is short and do not replace NPK. If one element is lacking, its plain sulphate is cheaper.
