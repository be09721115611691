name: buffalo
kind: livestock
category: ruminant
scientific_name: Bubalus bubalis
aliases: [water buffalo, carabao, bhains, bhais, erumai, भैंस, búfalo, 水牛, buffalow, bufallo, bafallo, baffalo, she buffalo]
facts:
  description:
    - The water buffalo is a heavy, dark-skinned ruminant of warm, wet regions that gives rich milk and does well on coarse fodder.
    - Water buffalo are a different species from cattle and cannot interbreed with them. They are also distinct from the wild African buffalo and the American bison. Buffalo milk is whiter than cow's milk and has nearly twice the fat.
    - Water buffalo are Asian farm animals with long, swept-back horns, kept for milk and ploughing. The American "buffalo" is a bison, with a shoulder hump and shaggy head. The African Cape buffalo has never been domesticated.
    - Water buffaloes wallow in water and mud because they have dark skin and few sweat glands, and overheat easily. Wide, splayed hooves keep them from sinking in swamps and rice paddies.
    - A male water buffalo is a bull, a female a cow, the young a calf and a group a herd. Both sexes have horns. Water buffaloes are a different species from the American bison and the African buffalo.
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
    - Give a pregnant buffalo 1–2 kg of extra concentrate a day in her last two months, with green fodder and minerals. Dry her off two months before calving, and keep her on a level, non-slip floor.
    - A daily ration for a buffalo giving 10 litres is about 30 kg of green fodder, 5 kg of straw, 6 kg of concentrate and 50–60 g each of mineral mixture and salt. Soak the concentrate and mix it with the chopped fodder.
    - Water buffaloes are herbivores. In the wild they graze grasses, reeds and water plants in swamps and river plains. On farms they eat green fodder, straw, oilcake and bran.
  water: Give buffalo clean drinking water at all times, and a wallow or shower in hot weather.
  daily_water: 60–120 L
  housing:
    - Keep buffalo in a shaded, airy shed with a non-slip floor that drains, and an open yard.
    - To keep buffaloes, give a shaded, airy shed, a wallow or two or three baths a day in summer, and green fodder, straw, concentrate and minerals. Vaccinate against haemorrhagic septicaemia and foot-and-mouth disease, deworm calves early, and breed again 2–3 months after calving.
  floor_space: 4–5 m² under cover, plus about 8 m² of yard
  temperature: Buffalo sweat little, so above about 30 °C they need shade and wallowing or wetting several times a day.
  body_temperature: 37.5–39 °C
  reproduction:
    - Buffalo breed best in the cooler months and often show only faint signs of heat, so watch them at dawn and dusk.
    - If a buffalo does not come into heat within 3 months of calving, improve her feed, minerals and cooling, and have a vet examine her.
    - Heat is hard to detect in buffaloes because it is often silent and at night, above all in summer. Look at dawn and late evening for clear mucus when she lies down, a swollen vulva, frequent urination and a dip in milk, or parade a teaser bull. Keep her cool, give minerals, and ask a vet about timed insemination.
    - A buffalo that does not conceive after repeated service is often inseminated too early, heat-stressed, short of minerals or has a womb infection. Inseminate late in the heat and again 12 hours later, keep her cool for the next two weeks, and have a vet examine her after three failures.
    - Buffaloes often push out the vagina in late pregnancy. Wash it with clean, cool water, keep it moist, stand her with her hindquarters raised and feed smaller meals. Call a vet the same day, and at once if it stays out.
    - A buffalo heifer is ready to breed at about 300–350 kg, which she reaches at two to two and a half years if well fed, or three to four if not. Late heat is mostly from poor feeding, worms or lack of minerals.
    - A buffalo is due to calve about ten months and ten days after service. Her udder fills, the ligaments by her tail sink and thick mucus appears in the last days. Call a vet if she strains for an hour with no calf, since a twisted womb is common in buffaloes.
  gestation: {text: about 311 days, credit: AnAge}
  litter_size: 1 calf
  breeding_age: 24–36 months
  heat_cycle: 18–24 days
  weaning_age: 90–180 days
  longevity: 18–25 years
  weight: 400–800 kg
  height: 1.2–1.5 m at the shoulder
  yield:
    - A dairy buffalo gives about 1,500–2,500 litres in a lactation of 270–305 days.
    - To increase a buffalo's milk and its fat, give 25–35 kg of mixed green fodder with some straw, concentrate containing cottonseed or mustard cake, and 50 g of mineral mixture daily. Keep water always before her, bathe her in hot weather and milk at fixed times.
  milk_yield: 6–15 L for dairy breeds
  harvest:
    - Milk buffalo twice a day in a calm, fixed routine, and dry them off at least 60 days before calving.
    - "A buffalo that will not let down her milk, often after her calf dies, needs patience: keep the same milker, place and time, give concentrate and massage the udder for a few minutes. Check for mastitis. Routine oxytocin injections are harmful and illegal in India."
  diseases:
    - The main diseases of buffalo are haemorrhagic septicaemia, foot-and-mouth disease, mastitis, brucellosis and milk fever.
    - Foot-and-mouth disease, lumpy skin disease, anthrax, brucellosis and rabies are notifiable in most countries, so call a vet at once if you suspect one in buffalo.
  pests:
    - The main parasites of buffalo are liver fluke, lice, mange mites and ticks, and roundworms in young calves.
    - For lice or fleas (pissu) on a buffalo, clip the hair and use a licensed deltamethrin, cypermethrin or flumethrin wash or pour-on, following the label, repeating for newly hatched ones. Treat all animals, burn old bedding and clean cracks in the shed. Never use crop sprays on animals.
    - Buffaloes that wallow in ponds pick up liver and stomach flukes. Have their dung tested, and treat before and after the rains with a flukicide such as oxyclozanide, following the label and its limits for milk.
  toxicity: Lantana, oleander, castor beans, young or droughted sorghum, mouldy feed and urea fertiliser poison buffalo.
  symptoms:
    - Dysentery or bloody diarrhoea in a buffalo is usually from coccidiosis, salmonella, worms, stomach flukes or spoiled feed. Isolate her, give plenty of water with rehydration salts and soft fodder, and call a vet the same day with a dung sample, since each cause needs a different drug.
    - A hole in a buffalo's horn usually follows injury or infection of the core, and may hold pus or maggots. Clean round it, apply antiseptic and fly repellent and cover it. Have a vet see it, as a foul discharge or a loose, tilting horn can mean sinus infection or horn cancer.
    - A buffalo that is off feed or not chewing the cud may have indigestion, fever, swallowed wire or ketosis. Take her temperature, stop concentrate and offer green fodder and water. Call a vet within the day, and at once if her throat is swollen or her breathing noisy.
    - Buffalo calves most often die from roundworms caught through the milk, scours and pneumonia. Give colostrum within two hours, deworm at about 10–14 days old and again as a vet advises, following the label, and keep them dry and warm.
    - Red urine without fever in a buffalo near calving is usually phosphorus deficiency, on a diet of berseem, brassicas or straw. It can kill, so call a vet that day. Prevent it with mineral mixture and bran.
    - A buffalo with sudden high fever, a hot swollen throat and snoring breath has haemorrhagic septicaemia (galghotu) and can die within a day. Call a vet at once, as antibiotics work only in the first hours.
    - Itching, scabby skin on a buffalo is usually mange or lice, and is worst in winter when she does not wallow. Scrub her, treat with a licensed product following the label, and clean the shed. Painless white patches are harmless loss of pigment.
  prevention: Vaccinate buffaloes against haemorrhagic septicaemia every year before the rains, as they are more prone to it than cattle, and against foot-and-mouth disease every six months. Female calves get brucellosis vaccine once, at 4–8 months.
