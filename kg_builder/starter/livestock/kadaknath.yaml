name: Kadaknath
kind: livestock
category: poultry
aliases: [kali masi, karunkozhi]
facts:
  description: The Kadaknath is a hardy, slow-growing chicken with black feathers, skin and flesh.
  origin: The Kadaknath comes from Jhabua in Madhya Pradesh, India.
  uses: Kadaknath chickens are kept for their high-priced black meat.
  egg_yield: 80–120
  weight: 1.2–2 kg
relations:
  is_a: [chicken]
