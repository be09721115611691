name: camel
kind: livestock
category: camelid
scientific_name: Camelus
aliases: [dromedary, oont, ऊँट, camello, 骆驼]
facts:
  description:
    - The camel is a large desert browser that stores fat in its hump and can go for days without drinking.
    - A camel's hump stores fat, not water. The dromedary has one hump and the Bactrian camel two. A thirsty camel can drink about 100 litres at a time, and its young is called a calf.
    - A camel's hump stores fat and not water. The dromedary has one hump and makes up over 90% of the world's camels; the Bactrian camel of Central Asia has two.
    - A camel's adaptations to the desert include wide, padded feet for sand, long eyelashes, a third eyelid and nostrils that close. Camels save water by sweating little and passing dry dung and concentrated urine.
    - A male camel is a bull, a female a cow, and a group a herd, or a caravan when travelling. Camels chew the cud, have a three-chambered stomach, and spit stomach contents when threatened.
  family: Camelidae
  origin:
    - The dromedary was domesticated in Arabia and the Bactrian camel in Central Asia.
    - Most of the world's camels are kept in Africa, above all in Chad, Somalia and Sudan.
    - The habitat of the dromedary camel is the hot deserts of North Africa, Arabia and India, with feral herds in Australia. Bactrian camels live in the cold deserts and steppes of Mongolia and China.
  uses:
    - Camels are kept for milk, meat, hair, riding and carrying loads.
    - Camel milk is slightly salty and has more vitamin C than cow's milk. A pack camel carries about 150–250 kg for 30–40 km a day, hence the name ship of the desert.
  varieties: The one-humped dromedary suits hot deserts, and the two-humped Bactrian camel suits cold ones.
  feed:
    - Camels browse shrubs and trees for 6–8 hours a day, or eat about 6–12 kg of dry fodder, and need much more salt than cattle.
    - A camel calf needs colostrum in its first hours and begins to browse at 1–2 months.
    - Camels are herbivores. In the desert they eat thorny shrubs, saltbush, acacia leaves and dry grass, which their tough mouths can handle. Kept camels also get hay, grain and dates.
  water: Water working and milking camels daily; a thirsty camel can drink 100 litres at once.
  daily_water: 20–40 L
  housing: Camels need a roomy, dry, sandy yard with shade and a high-roofed shelter against rain.
  temperature: Dromedaries stand heat above 40 °C and Bactrian camels hard frost, but both do badly in damp climates.
  body_temperature: 36–39 °C, swinging more widely when short of water
  reproduction:
    - Camels mate in the cool season and calve about every second year; males in rut can be dangerous.
    - The female camel has no regular heat cycle, because mating itself triggers ovulation.
    - A camel gives birth to one calf after about 13 months, usually every second year. The calf weighs about 30–40 kg, has no real hump yet, and walks within hours.
  gestation: 370–405 days
  litter_size: 1 calf
  breeding_age: 36–60 months
  weaning_age: 270–540 days
  longevity: 25–40 years
  weight: 400–700 kg
  height: 1.7–2 m at the shoulder
  yield: A camel gives about 1,000–2,700 litres of milk in a lactation of 9–18 months.
  milk_yield: 3–10 L
  diseases:
    - The main diseases of camels are surra, camel pox, brucellosis and mastitis.
    - Brucellosis and camel pox are notifiable in many countries, so call a vet at once if a camel aborts or has pox sores.
  pests: The main parasites of camels are mange mites, ticks, gut worms and biting flies.
  toxicity: Oleander, lantana, a sudden feed of grain and medicated cattle or poultry feed can kill camels.
  harvest: Milk camels two or more times a day with the calf nearby, as most will not let their milk down without it.
  symptoms: A camel that grows thin and weak, with fever that comes and goes and a shrinking hump, most likely has surra (trypanosomiasis). Itchy, thickened, hairless skin is mange. Both need treatment from a vet.
