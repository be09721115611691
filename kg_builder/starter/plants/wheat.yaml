name: wheat
kind: crop
category: cereal
scientific_name: Triticum aestivum
synonyms: [Triticum vulgare]
aliases: [bread wheat, winter wheat, spring wheat, gehun, gehu, gehoon, kanak, गेहूं, गेहूँ, trigo, 小麦, whaet, wehat, gahu, genhu, gandum, cwheat, weat]
facts:
  description:
    - Wheat is a cool-season cereal grass whose grain is milled into flour.
    - A wheat grain is the plant's seed, made of bran, germ and starchy endosperm, and an ear holds about 30–50. White flour is milled from the endosperm alone and wholemeal from all three. Kansas and North Dakota grow the most in the United States.
    - Winter wheat is sown in autumn, needs cold to flower and is harvested in summer; spring wheat is sown in spring. Hard wheat has more gluten and makes bread, soft wheat makes cakes and biscuits, and durum makes pasta.
    - The parts of a wheat plant are the roots, the stems (a main culm and its tillers), the leaves, topped by the flag leaf, and the head or ear. The head is made of spikelets, whose husks (chaff) enclose the grains and may carry bristles called awns.
    - Hard wheat has about 12–15% protein and strong gluten, for bread. Soft wheat has about 8–11%, for cakes and biscuits. Durum is the hardest and is milled into semolina for pasta.
    - The growth stages of wheat from seed to harvest are germination, tillering, stem extension (jointing), booting, heading, flowering, grain filling and ripening. Spring wheat takes about four months and winter wheat eight to eleven.
  family: Poaceae
  sowing_depth: 3–5 cm
  seed_rate:
    - 100–125 kg/ha
    - 125–150 kg/ha when sown late
  germination_time: 5–10 days
  germination_temperature: 12–25 °C
  plant_spacing: 2–5 cm
  row_spacing: 15–23 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–23 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–27 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 110–150 days for spring and rabi wheat
    - 240–300 days for winter wheat
  crop_yield: 3–6 t/ha, and 8 or more in cool, moist climates
  height: 0.7–1.2 m
  origin:
    - Wheat was domesticated in the Fertile Crescent of western Asia about 10,000 years ago.
    - The leading producers of wheat today are China, India, Russia and the United States.
    - China grows most of its wheat on the North China Plain, in Henan, Shandong, Hebei and Anhui. It is winter wheat, sown in autumn, irrigated and harvested in early summer, with maize following in the same field.
    - North Dakota and Kansas grow the most wheat in the United States, spring wheat in the first and winter wheat in the second. Saskatchewan leads in Canada, Western Australia and New South Wales in Australia, and Uttar Pradesh in India.
    - Russia is the world's largest wheat exporter. Other main exporters are the European Union, Canada, Australia, the United States and Ukraine.
  uses:
    - Wheat flour makes bread, chapati, noodles and biscuits, while the bran and straw feed livestock.
    - Wheat is made into flour by cleaning and damping the grain, crushing it between steel rollers and sifting. White flour is the endosperm alone, while wholemeal keeps the bran and germ.
    - Whole wheat has about 340 calories, 13 g of protein and 11 g of fibre per 100 g, with B vitamins and iron. Wheat contains gluten, which people with coeliac disease must avoid.
  varieties:
    - Well-known Indian wheat varieties include HD 2967, HD 3086, DBW 187, DBW 303, GW 322 and Lok 1.
    - Winter wheat needs a cold spell before it will flower, while spring wheat does not.
    - {text: "Improved wheat varieties for timely, irrigated sowing in north India include DBW 187, DBW 222, DBW 303, DBW 327, HD 3086, HD 3226, PBW 826 and WH 1270. In central India grow GW 322, HI 1544 or HI 1650. Sow two or three varieties to spread the risk of rust.", conditions: [South Asia]}
    - {text: "Important wheat varieties for Madhya Pradesh are GW 322, GW 366, HI 1544 (Purna), HI 1650 and Lok 1 under irrigation; durum HI 8759 (Pusa Tejas) and HI 8737; JW 3288, JW 3211 and HI 1531 with one or two irrigations; and C 306 or Sujata for rainfed sharbati grain.", conditions: [South Asia]}
    - {text: "Wheat varieties for Punjab and Haryana include PBW 826, PBW 725, Unnat PBW 343, DBW 187, DBW 222, DBW 303, HD 3086, WH 1105 and WH 1270. Avoid older kinds such as PBW 343, WH 711 and HD 2967 near the foothills, where yellow rust is worst.", conditions: [South Asia]}
    - {text: "Wheat varieties for eastern Uttar Pradesh, Bihar and West Bengal include DBW 187 (Karan Vandana), HD 2967, HD 3249, K 1006 and DBW 222 for timely sowing, and DBW 107, HI 1563 and HD 2985 for late sowing.", conditions: [South Asia]}
    - {text: "Wheat varieties for Rajasthan and Gujarat include Raj 4037, Raj 4079, Raj 4120, GW 322, GW 366, GW 451 and GW 496, with Raj 3765 and GW 173 for late sowing. In Maharashtra, grow MACS 6222, MACS 6478 or Phule Samadhan.", conditions: [South Asia]}
    - {text: "Wheat varieties for rainfed land or only one or two irrigations in India include PBW 660, PBW 644, WH 1142, HD 3043 and tall C 306 in the north, and HI 1531, HI 1605 and JW 3288 further south. Sow them early, on stored moisture.", conditions: [South Asia]}
    - {text: "For salty or sodic soil in India, grow the wheat varieties KRL 210, KRL 213, KRL 283 or KRL 19. For the northern hills, grow HS 507, HS 562, VL 907 or HPW 349.", conditions: [South Asia]}
    - {text: "HD 2967 is a widely adapted Indian wheat, about 100 cm tall, that matures in about 145–155 days in the north-west and yields around 20–22 quintals per acre. The variety has become susceptible to yellow rust, so check it from January.", conditions: [South Asia]}
    - {text: "PBW 621 is a timely-sown Punjab wheat of about 158 days that yields around 21 quintals per acre. The variety was released as resistant to brown rust, but has since become susceptible to yellow rust, so inspect it regularly or change to a newer one.", conditions: [South Asia]}
    - {text: "DBW 187 (Karan Vandana), DBW 222 (Karan Narendra) and DBW 303 (Karan Vaishnavi) are high-yielding wheats for India's northern plains, giving about 22–30 quintals per acre under good irrigation. DBW 303 and DBW 187 suit early sowing from late October on fertile land.", conditions: [South Asia]}
    - {text: "HD 3086 (Pusa Gautami) is a timely-sown irrigated wheat for north-west India that matures in about 145 days and yields around 22–23 quintals per acre. PBW 826 matures in about 148 days, has bold grain and yields around 24 quintals.", conditions: [South Asia]}
    - {text: "Lok 1 is an old, early wheat of central and western India, maturing in about 105–115 days with bold grain that sells well. The variety is susceptible to rusts; GW 322, GW 451 and HI 1544 are safer and yield more.", conditions: [South Asia]}
    - {text: "Late varieties of wheat for December sowing include PBW 752, PBW 771, DBW 173, HD 3059, WH 1124 and Raj 3765 in north-west India, DBW 107 and HD 3118 in the east, and MP 4010, MP 3336 and HI 1634 in central India. Raise the seed rate by a quarter.", conditions: [South Asia]}
    - {text: "Early-sown wheat varieties for fertile, irrigated land in north-west India, from about 20 October to 5 November, include DBW 187, DBW 303, DBW 327, DBW 332, DBW 370, DBW 371, DBW 372, WH 1270 and PBW 872.", conditions: [South Asia]}
    - {text: "PBW 550 is a short Punjab wheat of about 145 days with bold grain, best sown from the second week of November. The original is susceptible to yellow rust, so choose Unnat PBW 550. Metribuzin mixtures injure both.", conditions: [South Asia]}
    - {text: "PBW 343 and WH 711 are older north Indian wheats that are now highly susceptible to yellow rust. Replace them with Unnat PBW 343, PBW 826, DBW 222 or WH 1270.", conditions: [South Asia]}
    - {text: "WH 1105 is a timely-sown irrigated wheat from Haryana that yields around 20–23 quintals per acre. WH 1270 is a newer, higher-yielding variety for early sowing, and WH 1124 is for late sowing.", conditions: [South Asia]}
    - {text: GW 322 and HI 1544 (Purna) are irrigated wheats for central India that mature in about 110–120 days and yield around 18–22 quintals per acre. HI 8759 (Pusa Tejas) is a durum that can yield more., conditions: [South Asia]}
    - {text: "C 306 is a tall Indian wheat prized for soft, sweet chapatis and sold as sharbati. Sow it from late October with little nitrogen and only one or two irrigations, as it lodges; expect 10–12 quintals per acre.", conditions: [South Asia]}
    - {text: "Biofortified Indian wheats include WB 02 and PBW 1 Zn, with more zinc in the grain. Black and purple wheats yield less than ordinary kinds, so grow them only with a buyer arranged.", conditions: [South Asia]}
    - {text: "Private-company wheats sold in India, such as the Shriram series, are not all tested in public trials. Ask the dealer for the notified duration and rust reaction, and try a new one on part of the farm beside a recommended variety.", conditions: [South Asia]}
    - {text: "Late varieties of wheat for December sowing in north India include PBW 752, PBW 771, DBW 173, HD 3059, WH 1124 and Raj 3765. For early January, choose PBW 757 or HD 3271.", conditions: [South Asia]}
  planting_method:
    - Drill wheat in rows into a firm, moist seedbed, or straight into stubble with a zero-till drill.
    - For seed treatment of wheat, dress clean seed with a locally approved fungicide, following its label, against loose smut and bunt; never eat or feed treated grain.
    - For wheat seed treatment, coat dry seed with a fungicide such as tebuconazole, carboxin plus thiram or carbendazim against loose smut, flag smut and root rot. Where termites occur, also use fipronil or thiamethoxam, following the label. Dry the seed in shade and add Azotobacter and phosphate bacteria last, just before sowing.
    - For field preparation for wheat, give a pre-sowing irrigation (palewa or rauni) and, when the soil is workable, harrow once and cultivate twice, planking each time to hold the moisture. Level the field well. After paddy, a zero-till drill or Happy Seeder can sow without any ploughing.
    - Poor germination of wheat comes from sowing deeper than 6 cm, dry or crusted soil, weevilled seed, termites or warm soil. Dig up some seed to see which. Break a crust with a light harrow, irrigate lightly if the seed lies dry, and resow if less than about half has come up by two weeks.
    - For late-sown wheat, choose a late variety, raise the seed rate by a quarter and narrow the rows to 15–18 cm. Soaking the seed for 4–6 hours speeds emergence. Give about a quarter less nitrogen, and irrigate lightly during hot spells at grain filling.
    - Home-saved wheat seed can be sown for three or four years if it comes from a pure, healthy crop. Grade it, check that at least 85 of 100 seeds sprout and treat it with a fungicide, following the label. Replace the variety if it has begun to get rust.
    - To grow wheatgrass, soak untreated wheat grain overnight, sprout it for a day and spread it thickly on a tray of moist compost. Keep it in bright shade, water lightly and cut at 15–20 cm, after 7–10 days. For juice, rinse, blend with a little water and strain; discard any mouldy tray.
    - The seed rate of wheat is 40–45 kg per acre (100–110 kg per hectare) for timely drilling, and 50–60 kg per acre for late sowing or broadcasting. Sow about 5 kg more per acre when drilling into paddy straw.
    - {text: "Bold-seeded or low-tillering Indian wheats need a higher seed rate than the usual 40 kg per acre: sow PBW 550 at about 45 kg per acre, and Lok 1 at about 50 kg per acre (125 kg per hectare). Late sowing needs a quarter more.", conditions: [South Asia]}
    - To sow wheat in standing paddy stubble, spread the loose straw evenly and drill with a Happy Seeder or Super Seeder at 4–5 cm, once the dew has dried. Raise the seed rate by a tenth, drill the DAP with it, keep the first irrigation light and watch for rats and pink stem borer.
    - Wheat can be sown on raised beds about 37 cm wide with 30 cm furrows, two rows to a bed. This cuts the seed rate to about 30 kg per acre, saves roughly a quarter of the water and lessens lodging on heavy soil.
    - Drilling wheat in rows is better than broadcasting, which needs a quarter more seed, leaves it at uneven depths and prevents hoeing. If you must broadcast, do it on moist soil, harrow lightly and plank.
    - Wheat can be sown in dry soil and irrigated straight afterwards when time is short. Sow shallowly, at 2–3 cm, and water lightly. On soils that crust or hold water, a pre-sowing irrigation gives a better stand.
    - To grow wheat organically, follow a pulse or green manure, add 4–8 tonnes of manure per acre, and treat the seed with Trichoderma, Azotobacter and phosphate bacteria. Choose a rust-resistant variety, destroy a flush of weeds before sowing and hoe twice.
    - For seed treatment in gram and wheat, dress wheat with tebuconazole or carboxin against smuts, and gram with Trichoderma or carbendazim plus thiram against wilt, following the labels. Add a termite dressing if needed. Coat last with Azotobacter for wheat or Rhizobium for gram, and dry in shade.
    - To grow wheat, drill 100 kg of treated seed per hectare (40 kg per acre) 4–5 cm deep in rows 20 cm apart, into moist soil in late autumn. Give about 120:60:40 kg NPK per hectare, irrigate first at 21 days and then as soil and rain require, control weeds at 30–35 days and harvest when the grain is hard.
    - {text: "In Zimbabwe, wheat is an irrigated winter crop, sown in May. Drill 100–120 kg of seed a hectare about 3 cm deep with 300–500 kg of basal compound, and top-dress 300–400 kg of ammonium nitrate, split on sands. No rain can be expected, so irrigate regularly until the grain has filled.", conditions: [Southern Africa]}
  planting_time:
    - Sow rabi wheat in late autumn, when the daily mean temperature has fallen to 20–22 °C.
    - In cold climates, sow winter wheat about six weeks before the ground freezes and spring wheat as soon as the soil can be worked.
    - {text: "The best sowing time for irrigated wheat in north India is 25 October to 20 November, and in central India the first three weeks of November. Rainfed wheat is sown from mid-October. Late varieties can be sown until about 25 December, but each week's delay after mid-November costs roughly 1.5 quintals per acre.", conditions: [South Asia]}
    - {text: "In India, wheat is sown from late October to November and harvested 120–155 days later: in March in the centre and south, and in April in Punjab, Haryana and Uttar Pradesh. Hill crops ripen in May or June.", conditions: [South Asia]}
    - {text: "In north India, wheat can still be sown in December, and up to mid-January at a much lower yield, using a late variety such as PBW 757, HD 3271 or HI 1621. Do not sow before about 20 October, as heat makes it head early with few tillers.", conditions: [South Asia]}
  light: Wheat needs full sun.
  water:
    - Irrigated wheat needs four to six waterings, the most important at crown root initiation, 20–25 days after sowing.
    - After the first watering, irrigate wheat at tillering, jointing, flowering and the milk and dough stages.
    - {text: "In north India, irrigate wheat five or six times: at crown rooting (20–25 days after sowing), tillering (40–45), jointing (60–65), flowering (80–85), milk (100–105) and dough (115–120 days). Heavy soil needs only about four. Keep each irrigation to 6–7 cm and skip one after good rain.", conditions: [South Asia]}
    - Give wheat its first irrigation 20–25 days after sowing, when the crown roots form; this is the most important watering. Keep it light, since standing water yellows the crop, and give the first urea top dressing with it. On heavy soil after paddy it can wait until about four weeks.
    - Give wheat its second irrigation at tillering, about 40–45 days after sowing or three to four weeks after the first. On heavy soil or after rain it can wait another week or two. Apply the last of the urea with it.
    - The third irrigation in wheat is due at jointing, about 60–70 days after sowing. You can delay it by a week or two if the weather is cold and foggy, rain has fallen or soil from root depth still forms a ball. Do not let the crop go dry at booting.
    - Irrigate wheat at the milk stage, about 100–105 days after sowing, because dryness then shrivels the grain. Give a light watering on a calm day or evening, as the heavy-eared crop lodges easily in wet soil and wind.
    - {text: "Give wheat its last irrigation at the soft dough stage, about 15–20 days before harvest. In north India that is the second half of March for timely-sown wheat and up to about 10 April for late-sown. Water lightly, avoid windy days and stop once the crop turns yellow.", conditions: [South Asia]}
    - With water for only one irrigation, give it to wheat at 20–25 days. With two, irrigate then and at booting; with three, add one at the milk stage.
    - If rain or irrigation water stands in wheat, drain it within a day or two, as the roots suffocate and the crop turns yellow. When the soil firms, top-dress 20–25 kg urea per acre on a young crop, or spray 2–3% urea.
    - Subsurface drip works on wheat, with lines about 30 cm deep and 75–100 cm apart, and saves water over flooding. It seldom pays for wheat alone, so it is mostly used in rotation with cotton, maize or alfalfa. Rain or sprinkling may be needed for germination.
    - Do not irrigate wheat in strong wind or when a storm is forecast once the ears are out, since it lodges in soft soil. Wait for a calm evening and water lightly.
    - Wheat on sandy soil needs six to eight light irrigations, 12–18 days apart. Sprinklers save water there. On clay, three or four are enough.
  optimal_rainfall: {text: 750–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1600 mm, credit: FAO EcoCrop}
  soil: Wheat does best in fertile, well-drained loam or clay loam.
  frost_tolerance: Hardened winter wheat survives about -15 °C or colder, but frost at flowering kills the florets of any wheat.
  fertilizer:
    - Irrigated wheat typically gets 120–150 kg N, 60 kg P2O5 and 40 kg K2O per hectare; go by a soil test.
    - Give wheat half its nitrogen and all its phosphorus and potash at sowing, and the rest at the first or second irrigation.
    - {text: "The fertiliser dose for irrigated wheat per acre in India is about 50–55 kg DAP and 20–25 kg muriate of potash drilled at sowing, then 45 kg urea at the first irrigation and 45 kg at the second. Add 10 kg zinc sulphate on deficient soil. This supplies roughly 125:60:35 kg NPK per hectare; adjust to a soil test.", conditions: [South Asia]}
    - {text: "The urea dose in irrigated wheat in India is about 90 kg (two bags) per acre where DAP was drilled, or 110 kg without DAP. Give half at the first irrigation and half at the second, finishing by about 55 days. Late-sown wheat needs about a quarter less.", conditions: [South Asia]}
    - Broadcast urea on wheat when the leaves are dry, just before irrigating on medium and heavy soils, so that the water carries it in. On sandy soil, or if the irrigation will be heavy, spread it a few days afterwards, as soon as the field can be walked on. Never leave it on dry ground.
    - The dose of zinc sulphate in wheat is 10 kg per acre of the 21% grade, or 6–6.5 kg of the 33% grade, at sowing and kept apart from DAP. If it was missed, give it with the first irrigation. One application lasts two or three crops, so skip it if the paddy had it.
    - Rainfed wheat needs about 40–60 kg N, 30 kg P2O5 and 20 kg K2O per hectare, all drilled below the seed at sowing. Top-dress a little urea only if winter rain falls.
    - If DAP is not available for wheat, drill 150 kg single superphosphate plus 20 kg urea per acre, or 75 kg NPK 12:32:16, or about 45 kg monoammonium phosphate (MAP), in place of a 50 kg bag of DAP. Phosphorus broadcast on the standing crop is much less use.
    - To increase growth and tillering in wheat, irrigate at 21 days, top-dress 45 kg urea per acre at each of the first two irrigations and remove weeds by 35 days. If the crop stays pale, spray 2.5 kg urea with 0.5 kg zinc sulphate in 100 litres of water. Growth is naturally slow in cold, foggy weeks.
    - Wheat needs no tonic if it has had enough urea, DAP, zinc and water. For a weak crop, a spray of 1% NPK 19:19:19 or 2% urea at tillering is the cheapest pick-me-up. Seaweed and humic tonics give small and uncertain gains.
    - To improve grain size, shine and quality in wheat, keep the soil moist at the milk and dough stages and protect the flag leaf from rust and aphids. Spray 1–2% potassium nitrate (13:0:45) at the boot stage and again after flowering. Enough nitrogen and sulphur raise the protein; harvest dry and on time.
    - Excess nitrogen makes wheat dark, soft and tall, so it lodges, ripens late, fills poorly and attracts aphids, rust and mildew. If too much urea has gone on, give no more, irrigate lightly and only in calm weather, and watch for pests.
    - Urea should not be broadcast on wheat after the ears emerge, as it adds little yield and encourages lodging and aphids. If the crop is still pale then, spray 2% urea instead.
    - To spray NPK 19:19:19 on wheat, dissolve 1 kg in 100 litres of water and use 100–150 litres per acre at tillering or jointing, on dry leaves and with moist soil. The spray perks up a weak crop but does not replace urea and DAP.
    - At the first irrigation of wheat, top-dress about 45 kg urea per acre. Add 10 kg zinc sulphate if none was given this year and the soil is deficient. Do not give DAP now if it was drilled at sowing.
    - Wheat needs about 20–25 kg muriate of potash per acre at sowing where the soil tests low or medium. If it was missed, give it with the first irrigation, or spray 1% of 0:0:50 at the boot stage.
    - NPK 0:52:34 can be sprayed on wheat at the boot stage, at 1 kg in 100 litres of water per acre, and 13:0:45 or 0:0:50 at the same rate as the grain fills. Avoid spraying while the ears are in flower.
    - Late-sown wheat needs about 90–100 kg N, 50–60 kg P2O5 and 30–40 kg K2O per hectare. Give half the nitrogen at sowing and the rest at the first irrigation, because the tillering period is short.
    - Wheat sown into paddy straw often looks pale at first, because the rotting straw ties up nitrogen. Drill a little extra DAP at sowing and broadcast the urea just before the first and second irrigations, so that it is washed below the mulch.
    - To spray urea and zinc on pale wheat, dissolve 2–2.5 kg urea and 500 g of 21% zinc sulphate in 100 litres of water, and spray on a clear day after the dew has dried. Repeat after 10–15 days if needed.
    - Wheat needs sulphur only on sandy or low-testing soil, or where DAP has long replaced superphosphate. About 100 kg gypsum per acre before sowing is enough.
    - To improve poor growth and tillering in wheat, irrigate lightly at three weeks, top-dress about 45 kg urea per acre and remove weeds. If it stays stunted, look for zinc or manganese deficiency on the leaves, and termites or nematodes at the roots. Tonics add little.
  harvest:
    - Harvest wheat when the straw is golden and the grain is too hard to dent with a thumbnail.
    - Harvest wheat by combine when the grain is hard, at about 12–14% moisture, after the dew has dried. Delay causes shedding and risks storms and fire. A straw reaper run afterwards collects bhusa for cattle.
    - To prevent fire in a ripe wheat field, cut the crop early around transformers and under power lines, allow no smoking and keep a water tanker and cultivator ready. If fire starts, call the fire brigade, have the power cut and plough a bare strip well ahead of the flames, keeping people upwind.
    - Wheat is harvested when golden and hard, at about 13–14% moisture. A combine cuts it, threshes the grain from the ears and blows away the chaff; by hand it is cut with a sickle, dried in sheaves, beaten and winnowed.
    - {text: In the United States the winter wheat harvest season runs from late May in Texas to July or August in the north. Spring wheat is harvested in August and September., conditions: [North America]}
    - {text: "The wheat harvest season is March–April in India, July–August in Britain and northern Europe, and October to January in Australia.", conditions: [South Asia, Europe, Australia]}
  storage:
    - Dry wheat to 12% moisture or less and keep it cool in clean, insect-proof bins.
    - To keep weevils (ghun, sursari) out of stored wheat, sun-dry it until it cracks between the teeth, cool it and seal it in a clean metal bin or hermetic bag, apart from old grain. Sun and sieve infested grain. Aluminium phosphide fumigation is deadly and is only for trained operators, never in or beside living rooms.
  companions:
    - Rotate wheat with rice, maize, pulses or oilseeds to break disease and weed cycles.
    - {text: "After wheat in north India, sow summer moong, fodder maize, sorghum or cowpea, or dhaincha for green manure, before the next paddy. Cotton can follow if sown by mid-May.", conditions: [South Asia]}
    - After wheat, plant a broadleaf crop such as soybean, beans, peas, rapeseed or sunflower, or a clover cover crop. These break take-all and leaf diseases and let you control grass weeds. Avoid wheat or barley straight after wheat.
  pests:
    - The main pests of wheat are aphids, termites, armyworms, pink stem borer and Hessian fly.
    - For insect control in wheat, treat the seed against termites, avoid excess urea and check weekly from tillering. Spray thiamethoxam only when aphids pass 5–10 an ear, and chlorantraniliprole or quinalphos for armyworm and pink stem borer, following the label. Treating the field borders is often enough.
    - The sucking pests of wheat are aphids (tela, chepa), jassids and brown mites. Ladybirds usually keep them down. If aphids pass 5–10 an ear, spray thiamethoxam or imidacloprid, starting with the field edges, following the label; irrigation checks the mites.
    - Caterpillars (sundi) in wheat, green or striped, are armyworms or gram pod borers, which eat leaves and ears at night. Put up bird perches and look at the base of the plants by day. If they are common, spray chlorantraniliprole or quinalphos in the evening, following the label.
    - For organic control of aphids in wheat, avoid rich late manuring, spare the ladybirds and spray neem on the border strips when colonies first appear, following the label.
    - Shoot fly can cause dead centre shoots in wheat sown very early or very late. Sow at the normal time with seed treated with thiamethoxam, following the label; the crop usually makes up the loss with new tillers.
    - To control nematodes in wheat (molya), which cause stunted yellow patches with bushy roots, rotate with mustard, gram or fenugreek for a year or two, plough deeply in summer and sow early. Little cures a standing crop beyond extra nitrogen and water. Against ear cockle, float the galls out of the seed in brine.
  diseases:
    - The main diseases of wheat are yellow, brown and black rust, loose smut, Karnal bunt, powdery mildew, septoria and fusarium head blight.
    - For disease control in wheat, grow a recent rust-resistant variety, treat the seed with tebuconazole or carboxin against smuts, and avoid excess urea. For a fungal attack on the leaves, whether rust, powdery mildew or leaf blight, spray propiconazole or tebuconazole at first signs, following the label.
    - An aphid spray and a rust spray, such as imidacloprid (Confidor) and propiconazole (Tilt), are worth applying together on wheat only when both problems are present. Check both labels and try the mix in a jar first. Spray in calm weather, following the labels, and add no herbicide.
    - Black point darkens the germ end of wheat grains after rain or heavy dew during ripening. Harvest promptly, dry the grain, and grade and treat any that is kept for seed.
  weeds:
    - Control weeds in wheat by 30–35 days after sowing; Phalaris minor, wild oat and bathua are among the worst.
    - For weed control in wheat, spray 30–35 days after sowing, following the first irrigation. Use clodinafop, pinoxaden or sulfosulfuron for grasses such as Phalaris minor and wild oat, and metsulfuron, carfentrazone or 2,4-D for broadleaf weeds such as bathua, following the label. Use a flat-fan nozzle on moist soil, or hoe twice instead.
    - "For mixed grass and broadleaf weeds in wheat, such as Phalaris minor, wild oat, Poa, bathua and billi booti, spray a ready mix at 30–35 days: sulfosulfuron plus metsulfuron (Total), mesosulfuron plus iodosulfuron (Atlantis) or clodinafop plus metsulfuron (Vesta), following the label. Do not use these where mustard or gram is intercropped."
    - To stop weeds before they come up in wheat, spray pendimethalin or pyroxasulfone on moist, clod-free soil within two days of sowing, following the label. This is the best start where Phalaris minor resists later sprays. Drill the seed, since broadcast seed near the surface can be harmed.
    - For broadleaf weeds in wheat, spray metsulfuron at 30–35 days for bathua, senji and jangli palak, or carfentrazone for button weed, makoh and hirankhuri, following the label. Use 2,4-D only between full tillering and jointing, and never near mustard, gram or vegetables.
    - Clodinafop (Topik) and metsulfuron (Algrip) can be used together in wheat to kill grass and broadleaf weeds in one pass, and are also sold ready-mixed; follow the labels. Do not mix clodinafop with 2,4-D, which weakens its action on grasses; spray those a week apart.
    - Do not make your own mix of pinoxaden (Axial) with metribuzin (Sencor) for wheat without local advice. Metribuzin can scorch or thin the crop, above all on light or wet soil and in sensitive varieties such as PBW 550. For resistant Phalaris, use a registered ready mix such as clodinafop plus metribuzin, following the label.
    - If a weedicide has not worked in wheat after three weeks, the weeds were too big, the soil was dry, too little water was used or they are resistant. Do not repeat the same product or raise the rate. Pull the survivors before they seed and change herbicide group next season.
    - Herbicide sprayed on wheat after about 60 days works poorly and can deform the ears. At that stage, pull or cut the weeds before they seed and feed them to cattle only if they are unsprayed.
    - Spray weedicide on wheat a few days after the first irrigation, once the field can be walked on but is still moist, at 30–35 days. Choose a clear, calm day after the dew has dried, and avoid frost and fog.
    - Where mustard or gram is grown with wheat, use only clodinafop or fenoxaprop for grass weeds, following the label, and pull broadleaf weeds by hand. Metsulfuron, sulfosulfuron and 2,4-D kill the companion crop.
    - Do not mix urea, zinc sulphate or an insecticide into a wheat weedicide spray unless the label allows it, since the mixture can scorch the crop or weaken weed control. Apply them about a week apart.
    - Do not mix pinoxaden (Axial) with 2,4-D in wheat, as the 2,4-D weakens its action on Phalaris and wild oats. Spray the grass herbicide first and the 2,4-D about a week later, following the labels.
    - Clodinafop (Topik) and fenoxaprop work less well in wheat when tank-mixed with 2,4-D. Spray them about a week apart, or use a ready-made mixture such as clodinafop plus metsulfuron, following the label.
  toxicity: Wheat contains gluten, which harms people with coeliac disease; mouldy or scabby grain is unsafe for people and livestock.
  pollination: Wheat is self-pollinating.
  lifespan: Wheat is an annual.
  propagation: Wheat is grown from seed.
  pruning: A growth regulator is worthwhile in wheat only for a lush, heavily fertilised crop likely to lodge. Chlormequat chloride (Lihocin), sprayed at the first node stage and again at flag leaf, shortens and stiffens the stems; follow the label. Do not use it on a thin, late or dry crop.
  symptoms:
    - "Yellowing in wheat is most often lack of nitrogen or waterlogging after irrigation, with old leaves paling first: drain and give urea. Yellow new leaves mean sulphur deficiency (gypsum), and striped or flecked middle leaves mean zinc or manganese (spray the sulphate). Yellow powder that comes off on the fingers is yellow rust: spray propiconazole, following the label."
    - Wheat that turns yellow after the first irrigation is usually short of air and nitrogen from too heavy a watering. Drain it and top-dress urea when the soil firms. On sandy soil after paddy, grey-brown flecks between the veins mean manganese deficiency, which needs a manganese sulphate spray.
    - To tell what is wrong with wheat, rub a leaf and pull a plant. Yellow or orange powder is rust, and white powder is mildew. Plants that lift easily with chewed roots have termites, while brown roots mean root rot. Black, dusty ears are loose smut, and even yellowing is hunger or waterlogging.
    - To recognise a nutrient deficiency in wheat, see which leaves suffer. Pale old leaves mean nitrogen; purplish, stunted plants, phosphorus; scorched old leaf edges, potash; pale young leaves, sulphur; bleached bands on middle leaves that fold over, zinc; and grey flecks between veins, manganese. Give urea, gypsum or a zinc or manganese sulphate spray to match.
    - Wheat plants drying in patches usually have termites if they pull up easily with eaten roots, root rot if the base is brown, or pink stem borer if only the centre shoot is dead. Irrigate and use fipronil for termites, and chlorantraniliprole for the borer, following the label; for rot, avoid overwatering.
    - Yellow or dry leaf tips in wheat during cold, foggy weather or after frost are usually harmless, and some rust-resistant varieties show dry flag-leaf tips naturally. If no powder rubs off and new leaves are green, no spray is needed; a light irrigation helps in frost.
    - White or empty ears in wheat come from termites or pink stem borer if the stem pulls out, foot rot if the base is brown, or frost at flowering if the plant is otherwise healthy. Twisted ears suggest 2,4-D sprayed at the wrong stage. Such ears cannot recover.
    - Lodging in wheat follows excess urea, thick sowing and irrigation in wind. Drain any standing water and leave the crop alone, as stems flattened before grain filling often bend up again. Next season use the normal seed rate, potash and a short variety.
    - Wheat that heads too early on short plants was sown too soon in warm weather, is an early variety sown out of its time, or is short of water and nitrogen. Irrigate and give the remaining urea at once to support later tillers; no spray reverses heading.
    - Poor tillering in wheat comes from deep or late sowing, a late first irrigation, lack of nitrogen or phosphorus, weeds or warm weather. Irrigate at three weeks with urea and control the weeds. Little can be done after about 50 days.
    - Purple or reddish wheat leaves early in the season usually come from cold or lack of phosphorus, and fade as the soil warms. Scattered stunted plants with bright yellow or red tips may have barley yellow dwarf virus, spread by aphids.
    - Black ears in wheat are loose smut if they are all powder, and sooty mould if it is only a surface film after aphids or rain. Bag and remove smutted ears and treat next season's seed with tebuconazole, following the label. Sooty mould needs no fungicide.
    - Thin, shrivelled wheat grain comes from heat or drought during filling, late sowing, lodging, rust or aphids. Sow on time, irrigate at the milk stage and keep the flag leaf healthy.
    - Whip Super is a fenoxaprop herbicide without the safener that wheat needs, so its side effect on wheat is yellowing, scorch and stunting. No antidote exists. Irrigate, top-dress a little urea and wait two weeks for new leaves; resow dead patches. Use only products labelled for wheat.
  yield:
    - {text: "In India, timely irrigated wheat yields about 18–25 quintals per acre, late-sown wheat 14–18 and rainfed wheat 6–12. For a higher yield, sow a new variety in early November, never miss the 21-day irrigation, finish urea by 55 days and control weeds early.", conditions: [South Asia]}
    - A bushel of wheat weighs 27 kg (60 lb), holds about a million grains and makes about 19 kg of white flour, enough for some 40–70 loaves. The world average yield is about 3.5 tonnes a hectare.
    - A bushel of wheat weighs 60 lb (27.2 kg), holds about a million grains, and mills into about 42 lb of white flour or 60 lb of wholemeal.
  temperature:
    - To protect wheat from a heat wave during grain filling, irrigate lightly on calm evenings and spray potassium nitrate (13:0:45) at booting and flowering. Timely sowing is the best protection, as days above about 32–35 °C shrivel the grain.
    - Frost rarely harms wheat before jointing, but at heading it leaves white, empty ears. Irrigate lightly before a forecast frost, and avoid sowing early varieties too soon.
    - Wheat grows best in a temperate climate, with cool, moist weather of about 10–20 °C while growing and warm, dry, sunny weather for ripening. The conditions it needs are 400–900 mm of rain and well-drained loam, as on the prairies and steppes.
  spacing: Sow wheat in rows 20–22 cm apart, or 15–18 cm when sowing late, and 4–5 cm deep. Dwarf varieties emerge poorly from below 6 cm.
  reproduction: Wheat reproduces by seed. Its tiny florets pollinate themselves, mostly before they open, and each makes one grain. An ear holds about 30–50 grains, and a plant bears two to five ears.
  shade_tolerance: Wheat does not tolerate shade, so grow it on open ground clear of trees.
