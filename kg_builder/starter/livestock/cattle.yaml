name: cattle
kind: livestock
category: ruminant
scientific_name: Bos taurus
aliases: [cow, bull, calf, calves, heifer, steer, ox, oxen, bullock, dairy cow, beef cattle, milch cow, bovine, gai, gaay, गाय, vaca, ganado vacuno, 牛, 奶牛]
facts:
  description: Cattle are large, cud-chewing herd animals that turn grass and crop residues into milk and meat.
  family: Bovidae
  origin:
    - Cattle were domesticated from the wild aurochs, about 10,000 years ago in the Near East and later, as humped zebu, in the Indus region.
    - Brazil and India keep the most cattle today.
  uses: Cattle are kept for milk, beef, hides, draught power and manure.
  varieties:
    - The main dairy breeds of cattle are Holstein, Jersey and Brown Swiss, and the main beef breeds Angus, Hereford, Charolais and Brahman.
    - For hot climates, zebu dairy breeds such as Gir, Sahiwal and Red Sindhi, or their crosses with Jersey or Holstein, cope best.
  feed:
    - Feed cattle mainly on pasture, hay, silage or green fodder, about 2–3% of body weight a day as dry matter, with salt and a mineral mixture.
    - A milking cow needs about 1 kg of concentrate for every 2.5–3 litres of milk, on top of plenty of good forage.
    - Give a newborn calf colostrum equal to about 10% of its weight within 2 hours of birth, and a second feed within 12 hours.
    - Feed a young calf 10–15% of its weight in milk daily, with clean water and calf starter from the first week.
    - Change a cow's ration gradually over 2 weeks, as a sudden feed of grain causes acidosis and lush legumes cause bloat.
    - Chopped carrots, apples and pumpkin are safe treats for cattle, but whole ones can choke them.
  water: Give cattle clean water at all times; a cow needs about 4 litres for each litre of milk, and up to twice her usual amount in hot weather.
  daily_water:
    - 30–60 L for a dry or beef cow
    - 60–150 L for a milking cow
  housing:
    - Cattle need an airy shed with shade, a dry bedded place to lie, a non-slip floor that drains, and strong fencing.
    - Keep calves in clean, dry, draught-free pens away from adult cattle.
    - A cow and calf need roughly 0.5–1 hectare of good pasture, and many times that on dry range.
  floor_space: 3.5–10 m² under cover, the lower figure with an open yard as well
  temperature:
    - Cattle are most comfortable at about 5–25 °C, and zebu breeds stand more heat.
    - In hot weather give cattle shade, fans and cool water, and feed them in the cool of the day.
  body_temperature: 38–39.3 °C
  reproduction:
    - Breed a cow about 12 hours after she is first seen standing to be mounted, and again 60–90 days after calving, aiming for a calf a year.
    - A cow in heat is restless, bellows, passes clear mucus and stands still when others mount her.
    - Call a vet if a calving cow strains hard for 30–60 minutes without progress, or keeps the afterbirth for more than a day.
    - Bull calves not wanted for breeding are best castrated young, before about 3 months, by a trained person with pain relief.
  gestation: {text: about 277 days, credit: AnAge}
  litter_size: 1 calf, rarely twins
  breeding_age:
    - 13–18 months for European breeds
    - 24–36 months for zebu breeds
  heat_cycle: 18–24 days
  weaning_age:
    - 56–90 days for dairy calves
    - 180–240 days for beef calves
  longevity: 15–20 years, though most dairy cows are kept for only 5–7
  weight: 300–800 kg for cows, depending on breed
  height: 1.1–1.5 m at the shoulder
  yield:
    - A dairy cow gives about 2,000–10,000 litres in a 305-day lactation, depending on breed and feeding.
    - To raise a cow's milk yield, give more good green fodder, a balanced concentrate, minerals and unlimited water, keep her cool and milk at regular times.
  milk_yield:
    - 15–35 L for European dairy breeds
    - 3–15 L for zebu and crossbred cows
  harvest:
    - Milk cows twice a day at regular times with clean, dry teats, and dry them off about 60 days before calving.
    - Beef cattle are usually finished at 18–30 months, and the carcass is about 55–62% of live weight.
  diseases:
    - The main diseases of cattle are mastitis, foot-and-mouth disease, lumpy skin disease, blackleg, brucellosis, milk fever, bloat and calf scours.
    - Call a vet for a cow that is feverish, off her feed, not chewing the cud or unable to rise.
    - A thin, weak cow is most often underfed or carrying worms or fluke, so check her ration and have her dung tested.
    - Foot-and-mouth disease, lumpy skin disease, anthrax, brucellosis and rabies are notifiable in most countries, so call a vet at once if you suspect one in cattle.
  pests: The main parasites of cattle are ticks, gut worms, liver fluke, lice, mange mites and flies.
  toxicity:
    - Yew, oleander, ragwort, bracken, lantana, water hemlock, castor beans and large amounts of acorns poison cattle.
    - Young, droughted or frosted sorghum and wilted cherry leaves can kill cattle by cyanide poisoning.
    - Keep cattle away from urea fertiliser, old batteries, lead paint, treated seed and mouldy feed.
