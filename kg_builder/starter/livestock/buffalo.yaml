name: buffalo
kind: livestock
category: ruminant
scientific_name: Bubalus bubalis
aliases: [water buffalo, carabao, bhains, bhais, erumai, भैंस, búfalo, 水牛]
facts:
  description: The water buffalo is a heavy, dark-skinned ruminant of warm, wet regions that gives rich milk and does well on coarse fodder.
  family: Bovidae
  origin:
    - The river buffalo was domesticated in South Asia, and the swamp buffalo in the borderlands of China and South-East Asia.
    - Most of the world's buffaloes are kept in India, followed by Pakistan and China.
  uses: Buffalo are kept for milk of 6–8% fat, used for ghee, paneer and mozzarella, and for meat, hides and draught work.
  varieties: The main dairy breeds of buffalo are Murrah, Nili-Ravi, Jaffarabadi, Mehsana and Surti, while swamp buffalo are kept for work.
  feed:
    - Feed an adult buffalo about 25–35 kg of green fodder and 4–6 kg of straw or hay a day, with concentrate, salt and a mineral mixture.
    - A milking buffalo needs about 1 kg of concentrate for every 2 litres of milk, on top of her maintenance ration.
    - Give a buffalo calf colostrum within 2 hours of birth, then milk at about 10% of its weight daily, with starter feed from the second week.
  water: Give buffalo clean drinking water at all times, and a wallow or shower in hot weather.
  daily_water: 60–120 L
  housing: Keep buffalo in a shaded, airy shed with a non-slip floor that drains, and an open yard.
  floor_space: 4–5 m² under cover, plus about 8 m² of yard
  temperature: Buffalo sweat little, so above about 30 °C they need shade and wallowing or wetting several times a day.
  body_temperature: 37.5–39 °C
  reproduction:
    - Buffalo breed best in the cooler months and often show only faint signs of heat, so watch them at dawn and dusk.
    - If a buffalo does not come into heat within 3 months of calving, improve her feed, minerals and cooling, and have a vet examine her.
  gestation: {text: about 311 days, credit: AnAge}
  litter_size: 1 calf
  breeding_age: 24–36 months
  heat_cycle: 18–24 days
  weaning_age: 90–180 days
  longevity: 18–25 years
  weight: 400–800 kg
  height: 1.2–1.5 m at the shoulder
  yield: A dairy buffalo gives about 1,500–2,500 litres in a lactation of 270–305 days.
  milk_yield: 6–15 L for dairy breeds
  harvest: Milk buffalo twice a day in a calm, fixed routine, and dry them off at least 60 days before calving.
  diseases:
    - The main diseases of buffalo are haemorrhagic septicaemia, foot-and-mouth disease, mastitis, brucellosis and milk fever.
    - Foot-and-mouth disease, lumpy skin disease, anthrax, brucellosis and rabies are notifiable in most countries, so call a vet at once if you suspect one in buffalo.
  pests: The main parasites of buffalo are liver fluke, lice, mange mites and ticks, and roundworms in young calves.
  toxicity: Lantana, oleander, castor beans, young or droughted sorghum, mouldy feed and urea fertiliser poison buffalo.
