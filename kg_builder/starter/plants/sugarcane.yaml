name: sugarcane
kind: crop
category: plantation
scientific_name: Saccharum officinarum
aliases: [sugar cane, ganna, ikh, karumbu, गन्ना, caña de azúcar, 甘蔗, sugarecane, kamad, oos, ganne, sugercane]
facts:
  description:
    - Sugarcane is a giant tropical grass grown for the sweet juice in its stems.
    - Sugarcane stores its sugar in the stem, which is the part harvested and chewed. The fibre left after crushing is bagasse, the leftover syrup is molasses, and a crop regrown from the stubble is a ratoon.
    - Sugarcane is a giant perennial grass, a monocot, with solid, jointed stems 2–6 m tall and fibrous roots. Its growth stages are sprouting, tillering, grand growth and ripening.
  family: Poaceae
  sowing_depth: 5–10 cm of soil over the setts
  seed_rate: 5000–8000 kg/ha of setts
  germination_time: 15–40 days for buds to sprout
  plant_spacing: 30–60 cm for single-bud seedlings
  row_spacing: 75–150 cm
  optimal_ph: {text: 5–8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–9, credit: FAO EcoCrop}
  optimal_temperature: {text: 24–37 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 15–41 °C, credit: FAO EcoCrop}
  time_to_harvest: 10–18 months
  crop_yield: 60–120 t/ha
  height: 2.5–5 m
  origin:
    - Sugarcane was domesticated in New Guinea.
    - The leading producers of sugarcane today are Brazil and India.
    - Louisiana and Florida grow the sugarcane in the United States, Queensland about 95% of Australia's, and Uttar Pradesh and Maharashtra the most in India.
  uses:
    - Sugarcane gives sugar, jaggery, juice, molasses and ethanol, and its tops are fodder.
    - Sugar is made by crushing sugarcane stems, clarifying the juice and boiling it until crystals form; a tonne of cane gives about 100–120 kg. Molasses is the syrup left over, bagasse the fibre, and jaggery the unrefined, boiled-down juice.
    - Sugarcane tops and chopped cane are safe roughage for cattle and buffaloes but are low in protein and minerals. Feed them with a legume or oil cake and mineral mixture.
    - To make jaggery (gur), crush ripe, freshly cut sugarcane, strain the juice and boil it in a shallow pan, skimming the scum with the help of okra mucilage. At about 118 °C, pour it out, stir as it cools and mould it.
    - A tonne of sugarcane gives about 100–120 kg of sugar, 40 kg of molasses and 280 kg of bagasse. The molasses is made into rum and ethanol, and the bagasse into electricity and paper.
  varieties:
    - Indian sugarcanes include Co 86032, Co 0118, CoM 0265 and Co 0238, which now suffers badly from red rot.
    - {text: "The best sugarcane varieties for the adsali season in Maharashtra are Co 86032 (Nira) and CoM 0265 (Phule 265), which also stands salty soil; VSI 08005 is another choice. Plant from mid-July to mid-August and harvest at 16–18 months.", conditions: [South Asia]}
    - {text: "Sugarcane varieties for north India include early Co 0118, Co 15023, CoLk 14201, CoS 13235 and CoPb 95, and mid-late Co 05011 and CoS 767. CoLk 94184 stands waterlogging. Replace Co 0238 where red rot has appeared, and check your mill's approved list.", conditions: [South Asia]}
    - {text: "Sugarcane varieties for south and west India include Co 86032, CoM 0265, early MS 10001 and Co 11015, and drought-tolerant Co 0212. Get seed cane from a mill or research nursery and renew it every three or four years.", conditions: [South Asia]}
    - {text: "Co 0238 is a high-sugar, early cane that once covered most of north India but is now highly susceptible to red rot and top borer. Replace it with Co 0118, Co 15023, CoLk 14201 or CoS 13235.", conditions: [South Asia]}
    - {text: "Co 86032 is the leading sugarcane of south and west India, with good sugar, good ratoons and fair drought tolerance. CoM 0265 gives more tonnage and stands salty soil, but has slightly less sugar and ripens later.", conditions: [South Asia]}
  planting_method:
    - Lay healthy two- or three-bud sugarcane setts end to end in furrows, cover and irrigate them, and earth up at three to four months.
    - To grow sugarcane, plant treated two- or three-bud setts from a healthy 8–10-month crop in furrows 90–120 cm apart. Keep it weed-free for three months, finish the nitrogen by four months, irrigate every 7–10 days in hot weather, earth up and tie the canes before the monsoon, and harvest at 10–14 months.
    - The seed rate of sugarcane is about 25–35 quintals per acre, which is roughly 12,000–16,000 three-bud setts or 20,000–25,000 two-bud setts. Single-bud seedlings need only about 5,000–6,000 plants per acre at wide spacing.
    - For sett treatment of sugarcane, reject canes with red ends or borer holes, and dip the setts in carbendazim or thiophanate-methyl before planting, following the label. Where termites or shoot borer are usual, treat the setts in the furrow with fipronil or chlorantraniliprole. Heat-treated nursery seed checks smut and grassy shoot.
    - In the trench method of sugarcane, dig trenches about 30 cm wide and 25–30 cm deep, 120–150 cm apart. Mix in manure and fertiliser, lay two-bud setts across or in two lines, cover with only 3–5 cm of soil and irrigate. Germination is better, the cane lodges less and there is room for an intercrop.
    - For a good sugarcane ratoon, cut the plant crop at ground level in warm weather, shave the stubble and hoe beside the rows. Fertilise and irrigate at once, fill gaps with sprouted setts and spread the trash as mulch. Do not ratoon a crop that had red rot or smut.
    - To raise sugarcane from single buds or bud chips, treat the buds, set them facing up in trays of coir pith and keep them warm and moist. Transplant at 25–35 days, 45–60 cm apart in rows 120–150 cm wide, and irrigate at once.
    - Poor germination of sugarcane comes from old or dried seed cane, deep covering, cold or dry soil, termites or sett rot. Plant fresh setts from the upper two-thirds of young cane, soaked overnight in hot weather, and fill gaps by 45 days.
    - In the ring pit method of sugarcane, pits about 60–75 cm wide and 30–45 cm deep are dug some 120 cm apart, manured and planted with about 20 two-bud setts laid like spokes. Yields are high and the cane seldom lodges, but labour and seed costs are heavy.
    - For land preparation for sugarcane, plough deeply or subsoil, work in 8–10 tonnes of manure or composted press mud per acre, level the field and open furrows 20–25 cm deep and 90–150 cm apart.
  planting_time:
    - Plant sugarcane in spring or autumn; in Maharashtra an 18-month adsali crop is planted in the monsoon.
    - {text: "In north India, plant autumn sugarcane from mid-September to October and spring cane from mid-February to March; cane planted after wheat yields less. In Maharashtra, plant adsali in July–August, pre-seasonal in October–November and suru in January–February.", conditions: [South Asia]}
  light: Sugarcane needs full sun.
  water:
    - Irrigate sugarcane every 7–10 days in hot weather and every 15–25 days in winter, above all during tillering.
    - To save water in sugarcane, mulch between the rows with trash and irrigate alternate furrows, or use drip, which saves about 40%. Drain standing water in the monsoon, and stop irrigating two to three weeks before harvest.
    - Irrigate sugarcane lightly after planting, then every 7–10 days through the hot months of tillering, only in dry spells during the monsoon, and every 20–30 days in winter.
  optimal_rainfall: {text: 1500–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 1000–5000 mm, credit: FAO EcoCrop}
  soil: Sugarcane likes deep, fertile, well-drained loam.
  frost_tolerance: Frost kills sugarcane leaves and buds and spoils the juice.
  fertilizer:
    - Sugarcane typically gets 150–300 kg N, 60–100 kg P2O5 and 60–120 kg K2O per hectare; go by a soil test.
    - Split the nitrogen for sugarcane and finish it by about four months, as late nitrogen lowers the sugar.
    - {text: "In north India, sugarcane needs about 130–150 kg urea, 50 kg DAP and 35 kg muriate of potash per acre. Put the DAP, potash and a third of the urea in the furrow, and give the remaining urea in two splits by the end of June. Ratoons need a quarter to a half more nitrogen.", conditions: [South Asia]}
    - {text: "In Maharashtra and south India, a 12-month sugarcane crop needs about 250 kg N and 115 kg each of P2O5 and K2O per hectare, and adsali about 400:170:170. Give a tenth of the nitrogen at planting, four-tenths at 6–8 weeks, a tenth at 12–16 weeks and the rest at earthing up; split the others between planting and earthing up.", conditions: [South Asia]}
    - For thicker, taller sugarcane with more tillers, plant in wide rows, finish the urea by 120 days, give potash and 10 kg zinc sulphate per acre, and never let it dry in the hot months. Earth up to stop late tillers, and control borers. A 1% spray of 19:19:19 helps a weak young crop.
    - For a sugarcane ratoon, cut along both sides of the rows within two weeks of harvest and place 50 kg DAP, 35 kg muriate of potash and 50 kg urea per acre, then irrigate. Give two more dressings of 50–60 kg urea at about 45 and 90 days.
    - Sugarcane on deficient soil needs about 10 kg zinc sulphate and 10 kg ferrous sulphate per acre at planting, mixed with manure. Azospirillum or Gluconacetobacter with phosphate bacteria, applied at 30 and 60 days, can save part of the nitrogen.
    - {text: "The fertiliser dose in sugarcane per hectare is about 150–180 kg N, 60–80 kg P2O5 and 60 kg K2O in north India, and 250–300 kg N with about 100 kg P2O5 and 120–200 kg K2O in the south. Put phosphorus in the furrow, and finish the nitrogen, in three splits, by earthing up.", conditions: [South Asia]}
    - To improve growth and thickness of sugarcane, finish the urea before the monsoon, give potash, irrigate every 7–10 days in summer and control early borers. Earth up to stop late tillers, and tie the canes against lodging.
  pruning:
    - Strip dry leaves from sugarcane and tie the clumps together to stop them falling.
    - To stop sugarcane lodging, plant in deep furrows, earth up well at four to five months and tie the canes of neighbouring clumps together with dry leaves once they pass 2 m. Avoid late urea and irrigation in high wind.
    - Earth up sugarcane lightly at about 45 days and fully at 100–130 days, after the last urea. Earthing supports the canes, stops late tillers and turns the old ridges into drains.
  harvest:
    - Cut sugarcane at ground level when the juice reads 18–20 Brix or more.
    - Sugarcane is ripe when the lower leaves dry, the cane rings when tapped and the top joints are nearly as sweet as the bottom ones. Harvest ratoons and early varieties first, cut at ground level and deliver within a day.
    - To guard ripe sugarcane against fire, keep a bare strip around the field and under power lines, and burn no trash nearby. Cut burnt cane and send it to the mill within a day or two, as it loses sugar fast.
    - Sugarcane is harvested by cutting the stalks at ground level, by machete or by a machine that chops them into short billets. Cane must reach the mill within a day or so, and the stubble regrows as a ratoon crop.
    - {text: "The sugarcane harvest or crushing season is about November to April in India, October to January in Louisiana, and June to December in Queensland.", conditions: [South Asia, North America, Australia]}
  storage: Crush sugarcane within a day or two of cutting, as it loses sugar fast.
  companions:
    - Autumn sugarcane can be intercropped with potato, mustard or onion, and spring cane with mung bean.
    - Good intercrops for autumn sugarcane are potato, garlic, onion, mustard, peas, gram and coriander; for spring cane, mung bean, black gram or cowpea. Plant the cane 120 cm or more apart and give the intercrop its own fertiliser.
  pests:
    - The main pests of sugarcane are shoot, top and stalk borers, pyrilla, termites, white grubs and woolly aphid.
    - For pest control in sugarcane, plant healthy setts, mulch with trash, remove dead hearts and egg masses, and release Trichogramma every ten days against borers. Use chlorantraniliprole for shoot and top borers, and fipronil or imidacloprid for termites and white grubs, following the label. Leave pyrilla to its parasites where possible.
    - To control root borer in sugarcane, which tunnels the base and yellows the leaves, harvest below ground level, destroy stubble and avoid ratooning bad fields. Apply fipronil or chlorantraniliprole to the root zone and irrigate, following the label.
    - Borers in sugarcane are early shoot borer in the first three months, top borer from spring to the monsoon, and stalk or internode borers in grown cane. Drench the rows with chlorantraniliprole for the first two, following the label, and release Trichogramma for the rest.
    - For pest control in sugarcane, plant clean setts, cut out dead hearts, earth up and release Trichogramma cards against borers. Use chlorantraniliprole for shoot and top borers, and fipronil or imidacloprid for termites and white grubs, following the label. Leave pyrilla to its natural parasite where white cocoons are seen.
  diseases:
    - The main diseases of sugarcane are red rot, smut, wilt, grassy shoot and pokkah boeng.
    - For disease control in sugarcane, plant fungicide-dipped setts of a resistant variety from a clean nursery, drain the field and rotate crops. Dig out clumps with red rot, smut, wilt or grassy shoot, which sprays cannot cure, and do not ratoon them. Spray copper oxychloride or carbendazim for pokkah boeng, following the label.
    - Rust and ring spot on sugarcane leaves are usually minor. If orange-brown pustules spread on a young crop, spray mancozeb or propiconazole, following the label, and avoid excess nitrogen.
    - Leaf spots and rust on sugarcane seldom need treatment. Strip and remove old leaves, drain the field and avoid excess nitrogen. If they reach the upper leaves, spray mancozeb or propiconazole, following the label.
  weeds:
    - Hoe sugarcane at about 30, 60 and 90 days, or mulch it with cane trash.
    - For weed control in sugarcane, spray atrazine or metribuzin on moist soil within three days of planting, and hoe at 30, 60 and 90 days. Later, use 2,4-D for broadleaf weeds and climbers, or halosulfuron for motha, following the label. With an intercrop, use only a herbicide safe for both crops.
    - To control climbing weeds (bel) in sugarcane, spray 2,4-D or metsulfuron between the rows while the vines are small, following the label, away from cotton and vegetables. Cut older vines at the base before they seed.
  lifespan: Sugarcane is perennial, and is usually kept for one to three ratoon crops after the first harvest.
  toxicity: Sugarcane is not poisonous, but mouldy cane can be, so never chew cane that is discoloured inside or smells off.
  propagation: Propagate sugarcane from stem pieces called setts, each with one to three buds.
  pollination: Sugarcane needs no pollination, because it is grown from stem cuttings.
  symptoms:
    - "Yellow sugarcane lacks nitrogen or is waterlogged if the old leaves pale first, and lacks iron if young leaves turn yellow-white, above all in ratoons on limy soil. Give urea or spray ferrous sulphate to match. Also look for black bug or pyrilla, and split a cane: red flesh means red rot."
    - Drying sugarcane has shoot borer if only the young centre shoot dies and smells bad, termites or white grubs if clumps pull up easily, and red rot or wilt if grown canes dry from the top and are red or hollow inside. Treat the insects at the roots; dig out diseased clumps.
    - Red sugarcane has red rot if a split cane shows red flesh with white cross-bands and smells sour. Red only round a tunnel is borer damage. Dig out red rot clumps and do not use that field for seed.
    - A bunchy top with rows of shot holes in the leaves of sugarcane means top borer, while twisted, pale-based top leaves without holes mean pokkah boeng. A long black whip from the top is smut.
    - Short internodes and thin canes in sugarcane come from drought in the growing months, lack of nitrogen, borers or run-down seed. Irrigate regularly, mulch, fertilise on time and renew the seed cane.
    - A bright yellow midrib on the upper leaves of sugarcane, later drying from the tip, is yellow leaf disease, a virus carried in setts and by aphids. There is no cure; plant tissue-cultured seed cane and avoid further ratoons.
    - Yellowing in sugarcane has several causes. White or yellow young leaves, especially in ratoons, mean iron deficiency; even paleness means nitrogen shortage or waterlogging. Drying clumps that pull up easily have white grubs or termites, and canes that are red inside have red rot.
  yield: {text: "Sugarcane yields about 300–400 quintals per acre in north India and 400–600 in Maharashtra and the south, with adsali crops higher still. A tonne of cane gives roughly 100–110 kg of sugar or jaggery.", conditions: [South Asia]}
  temperature:
    - To protect sugarcane from frost, keep the soil moist in the coldest weeks and prevent lodging. Harvest frosted cane soon, as its sugar falls quickly, and do not use cane with dead buds for seed.
    - Sugarcane needs a hot, humid tropical or subtropical climate, about 21–35 °C, with 1,500–2,500 mm of water from rain and irrigation together, and no frost. Deep, fertile soil and a cool, dry, sunny spell before harvest give the most sugar.
  spacing: Plant sugarcane in rows 75–90 cm apart for late spring planting in the subtropics, and 120–150 cm apart for autumn planting, drip, intercrops or machine harvesting.
  drought_tolerance: Sugarcane is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Sugarcane does not tolerate shade, so grow it on open ground clear of trees.
  reproduction: Sugarcane is reproduced vegetatively from pieces of stem called setts, whose buds sprout into new canes. The feathery flowers do make tiny seeds, but only breeders use them.
