name: agriculture
kind: practice
category: growing system
aliases: [farming terms]
facts:
  description:
    - Agriculture is the growing of crops and rearing of animals for food, fibre and fuel. It began about 11,000–12,000 years ago in the Fertile Crescent, and separately in China, New Guinea, Africa and the Americas, and employs about a quarter of the world's workers.
    - Agronomy is the science of field crops and soil. Horticulture is the growing of fruit (pomology), vegetables (olericulture) and flowers (floriculture). Viticulture is grape growing, silviculture forestry, sericulture silk farming and apiculture beekeeping.
    - Arable farming grows crops, pastoral farming rears animals and mixed farming does both. Intensive farming uses much labour or input on little land for high yields, while extensive farming uses little on a large area.
  yield:
    - The world's biggest crops by weight are sugarcane, maize, wheat and rice, followed by oil palm fruit, potatoes and soybeans. Wheat and maize cover the most land, and rice, wheat and maize supply about 40% of people's calories.
    - Very high national cereal yields in desert countries such as Oman and Kuwait come from a tiny area that is all irrigated, fertilised and sunny, with no rainfed fields to lower the average. Their total harvest is small.
  size:
    - A hectare is 10,000 m², or 2.47 acres; an acre is 4,047 m², or 43,560 square feet. A quintal is 100 kg and a tonne 1,000 kg. To turn a rate per hectare into one per acre, multiply by 0.4.
    - "A bushel is a measure of about 35 litres, traded by standard weight: 60 lb (27.2 kg) for wheat and soybeans, 56 lb (25.4 kg) for maize, 48 lb for barley and 32 lb for oats."
