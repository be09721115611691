name: goat
kind: livestock
category: ruminant
scientific_name: Capra hircus
synonyms: [Capra aegagrus hircus]
aliases: [nanny goat, billy goat, goat kid, doeling, buckling, caprine, bakri, bakra, बकरी, cabra, 山羊]
facts:
  description: Goats are agile, inquisitive ruminants that browse shrubs and weeds and thrive on land too poor for cattle.
  family: Bovidae
  origin:
    - Goats were domesticated from the wild bezoar in south-west Asia about 10,000 years ago.
    - Most of the world's goats are kept in Asia and Africa, with the largest numbers in India and China.
  uses: Goats are kept for milk, meat, mohair, cashmere and skins, and to clear scrub.
  varieties:
    - Saanen, Alpine, Nubian and Nigerian Dwarf are dairy goats, Boer is the main meat breed, and Angora gives mohair.
    - The main Indian goat breeds are Jamunapari, Beetal, Sirohi, Barbari, Osmanabadi and Black Bengal.
  feed:
    - Feed goats mainly on browse, pasture or hay, about 3–4% of body weight a day as dry matter, with a loose goat mineral.
    - A milking goat needs about 300–500 g of concentrate for each litre of milk.
    - Give a newborn kid colostrum within 2 hours and 10–20% of its weight over the first day, then milk for at least 8 weeks.
    - Give male goats little grain, as it causes bladder stones.
    - Small amounts of carrot, apple, pumpkin, and willow or bramble leaves are safe treats for goats.
  water: Give goats fresh water at all times in a raised bucket, as they refuse it when fouled.
  daily_water: 4–12 L
  housing:
    - Goats need a dry, draught-free shelter, a raised hay rack and strong fencing at least 1.2 m high.
    - Keep at least two goats together, and give them platforms or logs to climb.
    - In humid climates house goats on a raised slatted floor, and everywhere trim their hooves every 6–8 weeks.
  floor_space: 1.5–2.5 m² under cover, plus a yard
  temperature: Goats are comfortable at about 10–27 °C and stand cold if dry, but their coats do not keep out rain.
  body_temperature: 38.5–40 °C
  reproduction:
    - Temperate goats mate in autumn and tropical breeds all year; one buck serves 25–30 does.
    - A doe in heat wags her tail, bleats and seeks the buck for 1–2 days.
    - Separate male kids from females by 3 months, as they can already breed.
  gestation: 145–155 days
  litter_size: 1–3 kids
  breeding_age: 8–15 months
  heat_cycle: 18–24 days
  weaning_age: 60–90 days
  longevity: 10–15 years
  weight: 20–90 kg for does, depending on breed
  height: 0.45–0.9 m at the shoulder
  yield: A good dairy goat gives 600–1,000 litres in a lactation, and a meat goat's carcass is 45–50% of its live weight.
  milk_yield:
    - 2–4 L for dairy breeds
    - 0.5–1.5 L for village goats
  harvest: Milk goats once or twice a day and dry them off 2 months before kidding; meat goats are sold at about 6–12 months.
  diseases:
    - The main diseases of goats are peste des petits ruminants, enterotoxaemia, goat pox, pneumonia, coccidiosis, orf, mastitis and foot rot.
    - Foot-and-mouth disease, peste des petits ruminants, pox, bluetongue and anthrax are notifiable in most countries, so call a vet at once if you suspect one in a goat.
  pests: The main parasites of goats are gut worms, above all the barber's pole worm, and liver fluke, lice, mange mites and ticks.
  toxicity:
    - Rhododendron, azalea, pieris, yew, oleander, cherry laurel, mountain laurel, lantana, avocado leaves and wilted cherry or plum leaves poison goats.
    - A goat that raids grain or chicken feed can die of acidosis, so lock feed away.
