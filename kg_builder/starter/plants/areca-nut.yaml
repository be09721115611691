name: areca nut
kind: crop
category: plantation
scientific_name: Areca catechu
aliases: [arecanut, betel nut, betelnut, supari, adike, सुपारी, 槟榔, aricanut, areca, pakku, kwai, tamul, aracanut, kamuku]
facts:
  description: Areca nut is the seed of a slender palm of the humid tropics.
  family: Arecaceae
  plant_spacing: 270 cm each way
  optimal_ph: {text: 5.5–6, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–6.8, credit: FAO EcoCrop}
  optimal_temperature: {text: 16–33 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–39 °C, credit: FAO EcoCrop}
  time_to_bearing: 4–7 years
  crop_yield: 1.5–3 t/ha of dry nuts
  height: 12–25 m
  longevity: 40–60 years
  origin:
    - The areca palm comes from South-East Asia, probably the Philippines.
    - Most of the world's areca nut crop is grown in India.
    - Karnataka is the largest producer of areca nut (betel nut or supari) in India, followed by Kerala and Assam.
  uses: Areca nut is chewed and used in ceremonies, and the leaf sheaths are pressed into plates.
  varieties:
    - Indian areca varieties include Mangala, Sumangala, Sreemangala and Mohitnagar.
    - {text: "Arecanut varieties in India include Mangala (semi-tall, bearing from the third or fourth year, about 3 kg of dry nuts a palm), Sumangala, Sreemangala, Swarnamangala and Mohitnagar. Kahikuchi suits the north-east; VTLAH 1 and 2 are dwarf hybrids.", conditions: [South Asia]}
  planting_method:
    - Sow ripe areca nuts whole in sand, and plant 12–18-month seedlings in deep pits in the rains.
    - To grow arecanut, plant 12–18-month-old seedlings 2.7 m apart in 60–90 cm pits with the monsoon, shaded by banana. Dig drains, irrigate weekly in dry months and shield stems from afternoon sun. Give each palm 12 kg each of compost and green leaves and 100:40:140 g NPK yearly. Bearing starts in about five years.
  light: Young areca palms need shade, as afternoon sun scorches their stems.
  water:
    - Irrigate areca every four to seven days in dry weather, and drain it well in the monsoon.
    - Irrigate arecanut every 4–7 days in the dry season, or give about 15–20 litres a palm daily by drip. In the monsoon keep drains 75 cm deep between the rows.
  optimal_rainfall: {text: 1500–3000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 750–5000 mm, credit: FAO EcoCrop}
  frost_tolerance: The areca nut palm is killed by frost.
  fertilizer:
    - A bearing areca palm typically gets 100 g N, 40 g P2O5 and 140 g K2O a year, with about 12 kg of compost; go by a soil test.
    - For manuring arecanut, give each bearing palm 12 kg of green leaves, 12 kg of compost, 220 g urea, 200 g rock phosphate and 235 g muriate of potash a year. Apply a third before the monsoon and the rest after it. Give a third of this in year one and two-thirds in year two.
  harvest:
    - Cut areca bunches green for tender nuts, or orange-ripe for drying in the sun for about six weeks.
    - Harvest arecanut fully ripe and sun-dry it for 35–45 days to make white supari (chali). For red supari, pick green nuts at six to seven months, then husk, boil and dry them.
  pests:
    - The main pests of areca are root grubs, spindle bug, mites and scale.
    - For pest control in arecanut, collect root grubs when digging basins and add neem cake. Treat the spindle with thiamethoxam for spindle bug, and spray neem oil or wettable sulphur under the leaves for summer mites, following the label.
    - For spindle bug in arecanut, which leaves dark streaks and tears on the youngest leaf, spray the spindle and top leaf axils with thiamethoxam, following the label.
    - For scale and mealybug on arecanut bunches, control ants and spray neem oil with soap on the young nuts, following the label. Ladybirds usually keep them down.
    - Sucking pests of areca nut are spindle bug, mites and scale. Keep palms watered and shaded in summer. Spray neem or wettable sulphur for mites, and thiamethoxam on the spindle for bugs, following the label.
  diseases:
    - The main diseases of areca are fruit rot (koleroga), bud rot, foot rot and yellow leaf disease.
    - For disease control in arecanut, drain well, burn fallen nuts and dead crowns, and spray bunches and crowns with Bordeaux mixture before the monsoon against fruit rot and bud rot. Use mancozeb or propiconazole for leaf spot and bunch dieback, following the label.
    - For inflorescence dieback in arecanut, where flower stalks dry from the tip and buttons fall, remove dead bunches and spray mancozeb or propiconazole as new ones open, following the label.
    - For leaf spot in arecanut, cut and burn badly blighted fronds, manure with full potash and spray propiconazole or Bordeaux mixture as the monsoon eases, following the label.
  toxicity: Chewing areca nut is addictive and causes mouth cancer, even without tobacco.
  storage:
    - Dry ripe areca nuts in the sun for six to seven weeks, then store them in dry sacks off the floor.
    - To store dried arecanut, keep it at about 10% moisture in lined sacks on pallets in a dry room. Nuts left in the husk suffer less from beetles and mould.
  companions:
    - Banana, black pepper, cocoa and cardamom are commonly grown under areca palms.
    - Good intercrops in arecanut are banana in the early years, then black pepper or betel vine on the stems and cocoa between the rows. Ginger, turmeric and pineapple also stand the shade.
  weeds: Weed areca nut two or three times a year, and mulch around the palms.
  pollination: Areca nut is mainly cross-pollinated by wind.
  symptoms:
    - Nut shedding in arecanut during the monsoon is usually fruit rot (koleroga); spray bunches with Bordeaux mixture, following the label. In summer it comes from water stress, drying flower bunches, bugs that puncture tender nuts, or potash and boron shortage. Irrigate regularly, manure fully and remove dead bunches.
    - Nut splitting in arecanut follows a sudden flush of water after drought, poor drainage or boron shortage. Irrigate evenly, deepen the drains, give full potash and apply a little borax.
    - Yellow arecanut leaves come from waterlogging, hunger, mites in summer, root grubs or yellow leaf disease. Clear the drains, check the roots and manure fully with lime and magnesium. Yellow leaf disease, which also blackens kernels, has no cure; remove palms that no longer yield.
    - Small, crinkled, dark green leaves with a tapering crown in arecanut are band (hidimundige) disorder, linked to poor drainage, hard subsoil and zinc shortage. Deepen the drains, loosen the soil and supply zinc with manure.
    - An arecanut palm that wilts from the outer leaves, with brown, oozing patches at the base, has foot rot (anabe). One whose spindle rots and pulls out has bud rot. Trench and drain round foot rot cases, treat bud rot with Bordeaux paste, and burn dead palms.
    - Yellowing of areca nut leaves comes from poor drainage, too little nitrogen, potash or magnesium, root grubs or yellow leaf disease. Deepen the drains, manure fully, water in summer and dig beside a palm to look for grubs.
  propagation: To raise arecanut seedlings, sow heavy, fully ripe nuts from regular bearers stalk end up in moist sand. Move the sprouts to shaded bags at about three months. Plant out at 12–18 months, choosing short, stout seedlings with five or more leaves.
  temperature:
    - To prevent sun scorch and stem breaking in arecanut, wrap or whitewash stems facing south and west, and plant tall shade trees on those sides.
    - The areca nut palm needs a warm, humid tropical climate, about 14–36 °C, with heavy rain or irrigation and shelter from scorching sun.
  yield: A well-kept arecanut palm gives about 2–3 kg of dry nuts a year from its eighth to tenth year, and stays productive for 30–40 years.
  planting_time: {text: "In India, plant arecanut in May–June on well-drained soil, or in August–September on clay that waterlogs. In the north-east plant from May to July.", conditions: [South Asia]}
  spacing: Space arecanut 2.7 × 2.7 m, about 1,370 palms a hectare or 550 an acre. Use 3.3 × 3.3 m if cocoa or other crops will be grown between.
  drought_tolerance: Areca nut is sensitive to drought and needs steady moisture to crop well.
relations:
  is_a: [palm]
