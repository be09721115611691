name: tea
kind: crop
category: plantation
scientific_name: Camellia sinensis
synonyms: [Thea sinensis]
aliases: [tea plant, tea bush, chai, चाय, 茶]
facts:
  description:
    - Tea is an evergreen shrub whose young shoots are made into black, green and oolong tea.
    - Black, green, white and oolong tea all come from the young leaves of one shrub, Camellia sinensis. Black tea is rolled and fully oxidised before drying, while green tea is heated straight after picking.
    - A tea plant is an evergreen that would grow into a tree of up to 10 m or more, but is pruned to a flat, waist-high bush so that the young shoots are easy to pluck.
  family: Theaceae
  plant_spacing: 60–75 cm
  row_spacing: 100–120 cm
  optimal_ph: {text: 4.5–5.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4–6, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–35 °C, credit: FAO EcoCrop}
  time_to_bearing: 3–5 years
  crop_yield: 1.5–3.5 t/ha of made tea a year
  height: 0.7–1.2 m when kept for plucking
  longevity: 40–100 years
  origin:
    - Tea comes from south-western China and nearby Assam and Myanmar.
    - The leading producers of tea today are China, India and Kenya.
    - Assam grows about half of India's tea, followed by West Bengal (including Darjeeling), Tamil Nadu and Kerala. Ceylon tea comes from Sri Lanka.
  uses:
    - Tea leaves are withered, rolled and dried to make the drink.
    - For homegrown caffeine, tea is the easiest plant, hardy to about USDA zone 7–8 in acid soil and ready to pick in three years. Yaupon holly is as hardy and stands drought. Coffee and yerba mate need a nearly frost-free place or a pot indoors.
    - A cup of black tea has about 40–50 mg of caffeine and green tea about 30 mg, roughly half as much as coffee or less. Plain tea has almost no calories, but reduces iron absorption when drunk with meals.
    - Black tea is made by withering, rolling, oxidising and drying the leaves; for green tea they are steamed or pan-heated first to stop oxidation. About 4–5 kg of fresh leaf makes 1 kg of tea.
  varieties:
    - Small-leaved China tea is hardier, while large-leaved Assam tea yields more in the tropics.
    - {text: "Tea clones for north-east India include TV 1, TV 23, TV 25, TV 26 and Teenali 17; south India grows UPASI 3, UPASI 9 and TRF 1. Plant several, not one alone.", conditions: [South Asia]}
  planting_method:
    - Root single-leaf tea cuttings in a shaded nursery and plant them out at 12–18 months.
    - To grow tea, plant 12–18-month-old clonal plants at about 105 × 60–75 cm in deep, drained soil of pH 4.5–5.5, under light shade trees. Mulch, cut back young plants to form a wide frame, and pluck every 7–10 days from the third year. Prune every three to five years.
    - {text: "To grow tea in East Africa, choose deep, acid soil of pH 4.5–5.6 with over 1,200 mm of rain. Plant rooted clonal cuttings at about 1.2 × 0.6–0.75 m at the start of the rains and mulch. Avoid old hut and ash sites, where tea fails.", conditions: [East Africa]}
  planting_time: Plant tea when the rains have wetted the soil deeply.
  light: Tea grows in sun in cool hills and under light shade in hot lowlands.
  water:
    - Tea needs moist soil all year and good drainage.
    - Tea needs drains about 1 m deep on flat land, since waterlogging kills roots. In dry months, mulch young tea and sprinkle every two to three weeks where water is available.
  optimal_rainfall: {text: 1400–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 1000–5000 mm, credit: FAO EcoCrop}
  soil: Tea needs deep, acid, well-drained soil rich in humus.
  frost_tolerance: Frost scorches tea shoots, though China types survive about -10 °C.
  fertilizer:
    - Mature tea typically gets 100–160 kg N, 20–50 kg P2O5 and 80–160 kg K2O per hectare a year, in splits; go by a soil test.
    - For foliar application in tea, the usual feeds are urea with zinc sulphate during the flush, muriate of potash before and during drought, and magnesium sulphate or boron where short. Spray weak solutions just after plucking, in the cool of the day, four to six times a year. They supplement soil manuring.
    - {text: "Mature tea in north-east India gets about 90–165 kg N, 20–50 kg P2O5 and 50–165 kg K2O per hectare, according to yield. Apply it on moist, weed-free soil in two splits, in March–April and August.", conditions: [South Asia]}
    - {text: "Give mature tea in Kenya about 50 kg of NPK 26:5:5 for every 700 bushes a year, spread on moist soil during moderate rain. Leave the prunings as mulch, and do not use lime or ash.", conditions: [East Africa]}
  pruning:
    - Prune tea every three to five years to keep a low, flat plucking table.
    - {text: "In north-east India, prune tea in December–January every three or four years, skiffing in the years between. Rest weak bushes first, make clean sloping cuts and tip the new shoots to a level plucking table.", conditions: [South Asia]}
    - {text: "Prune tea every three or four years, when the table is too high to pluck, cutting about 5 cm above the last prune. Avoid the hot, dry season, and cover the bare frames with prunings against sun scorch.", conditions: [East Africa]}
  harvest:
    - Pluck two leaves and a bud from tea every 7–14 days while it is flushing.
    - Pluck tea as two leaves and a bud, every 7–10 days in the flush, keeping the table level. Carry the leaf loosely, in shade, to the factory the same day.
    - {text: "Pluck tea as two leaves and a bud every 7–14 days, keeping a flat table. Carry the leaf loosely in baskets, keep it shaded and deliver it the same day.", conditions: [East Africa]}
    - {text: "In Darjeeling and Assam the tea harvest season runs from March to November, with the first flush in March–April and the second in May–June. South Indian tea is plucked all year.", conditions: [South Asia]}
  pests:
    - The main pests of tea are tea mosquito bug, red spider mite, loopers and thrips.
    - For pest control in tea, pluck closely, keep moderate shade and clear weeds. Hand-collect looper caterpillars and their pupae, and spot-spray only products approved for tea against tea mosquito bug, thrips and red spider mite, after plucking and following the label.
    - For looper caterpillar in tea, hand-collect caterpillars and the pupae round the bush collars, trap moths with lights and check the shade trees. Spray young larvae with Bt, emamectin benzoate or flubendiamide where approved, following the label.
  diseases:
    - The main diseases of tea are blister blight, red rust and root rots.
    - For red rust in tea, an alga that kills weak young stems, improve drainage, shade and potash, and spray copper oxychloride in early summer, following the label. For root rots, uproot dead bushes with all their roots and trench round the patch.
  toxicity: Tea leaves contain caffeine, which is poisonous to dogs and cats.
  propagation:
    - Propagate tea from single-leaf cuttings raised in a shaded nursery, or from fresh seed.
    - To propagate tea, take single-leaf cuttings with 3–4 cm of stem from mother bushes of a good clone. Set them in sleeves of acid, sandy soil under shade and polythene. They root in 10–12 weeks and are planted at 12–18 months.
  storage: Process plucked tea leaves the same day, and keep the dried tea airtight, away from light and strong smells.
  companions:
    - Tea is often grown under light shade trees such as silver oak or Albizia.
    - Shade trees for tea are Albizia and Derris on the plains, with Indigofera as temporary shade, and silver oak in the hills. Keep shade light, and lop it before the rains.
  weeds:
    - Weed tea regularly and mulch it until the bushes meet and shade the ground.
    - For weed control in tea, mulch and hand-weed young sections, and fill gaps so the bushes close over. Pull Mikania before it flowers. In mature tea use only approved herbicides, with a shield and following the label.
  pollination: Tea needs no pollination to give a leaf crop, unless you want seed.
  yield: {text: "Mature tea in India yields about 2,000–3,000 kg of made tea a hectare a year. It takes about 4.5 kg of green leaf to make one kilogram.", conditions: [South Asia]}
  symptoms: Bronzed upper leaf surfaces in tea mean red spider mite; small brown spots on young shoots, tea mosquito bug; and white blisters, blister blight. General yellowing points to waterlogging, too little shade, or nitrogen or sulphur shortage.
  drought_tolerance: Tea is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Tea tolerates shade, and is often grown under taller trees.
  temperature: Tea needs a warm, humid climate, about 18–30 °C, with 1,500–3,000 mm of rain spread through the year and deep, acid soil. Tea is grown on hill slopes because its roots cannot stand waterlogging, and cool heights improve the flavour.
  reproduction: The tea plant has small white flowers, which insects cross-pollinate, and capsules with one to three round seeds. Plantations now mostly reproduce it from single-leaf cuttings.
