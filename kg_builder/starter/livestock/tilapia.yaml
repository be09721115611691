name: tilapia
kind: livestock
category: fish
scientific_name: Oreochromis
aliases: [Nile tilapia, jalebi fish, तिलापिया, 罗非鱼]
facts:
  description: Tilapia is a hardy, fast-growing tropical freshwater fish with mild white flesh.
  family: Cichlidae
  origin:
    - Tilapia comes from Africa and the Middle East, and keeping it needs a permit in many places.
    - China, Indonesia and Egypt farm the most tilapia today.
  varieties: Nile tilapia, including the GIFT strain, is the most farmed, while blue tilapia stands more cold and Mozambique tilapia more salt.
  feed:
    - Tilapia graze on plankton and grow fastest on pellets of 28–32% protein, at 2–3% of body weight a day.
    - Give tilapia fry a powdered feed of about 40% protein, four or more times a day.
  housing:
    - Stock about 2–3 tilapia per m² in a pond without aeration.
    - To keep tilapia, stock all-male fingerlings at 2–3 per m² in a green, fertilised pond at 25–30 °C, and feed pellets of 25–30% protein twice a day. They reach 300–500 g in 6–8 months. Mixed sexes breed early and fill the pond with stunted fish.
  temperature: Tilapia grow best at 26–30 °C, grow little below 20 °C and die below about 10–12 °C.
  reproduction:
    - Female tilapia brood their eggs in the mouth and spawn every 4–6 weeks, so stock only males to avoid a pond of stunted fish.
    - Tilapia start breeding at three to five months, and the female carries the eggs and fry in her mouth. To stop a pond overcrowding, stock only males or add a few catfish to eat the fry. They die below about 10–12 °C.
  incubation: 3–5 days
  breeding_age: 4–6 months
  longevity: 6–10 years
  weight: 0.4–1 kg at harvest
  yield: Tilapia ponds give about 3–8 tonnes per hectare per crop, and more with aeration.
  harvest: Tilapia reach about 500 g in 6–8 months in warm water.
  diseases:
    - The main diseases of tilapia are streptococcosis, columnaris, white spot and tilapia lake virus.
    - Several fish diseases are notifiable, so call a vet or fish health inspector at once if many fish die or develop ulcers.
relations:
  is_a: [fish]
