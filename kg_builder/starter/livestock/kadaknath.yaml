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
  housing: To keep Kadaknath, brood the chicks like other chickens, then rear them on range with some grain or grower feed. They grow slowly and are ready for the table only at five or six months, so they pay only where the black meat fetches a premium.
relations:
  is_a: [chicken]
