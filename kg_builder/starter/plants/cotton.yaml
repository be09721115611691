name: cotton
kind: crop
category: fibre
scientific_name: Gossypium hirsutum
aliases: [kapas, narma, bt cotton, paruthi, कपास, algodón, 棉花, kapah, kapaas, narme, coton, cotten, cooton, kapus, patti crop, american cotton, desi cotton, cpotton, cottonnarma, pamba, donje, thonje, auduga, owu, utshinda]
facts:
  description:
    - Cotton is a warm-season shrub grown for the fibre around its seeds.
    - {text: "In north India, narma means American (upland) cotton, including Bt hybrids, while kapah or kapas means desi cotton. Narma has longer fibre and a higher price but suffers from whitefly and leaf curl. Desi cotton is hardier and immune to leaf curl, but has no protection from bollworms.", conditions: [South Asia]}
    - Cotton grows from seed to harvest in five to six months. Seedlings emerge in a week, buds called squares form at five weeks, and cream flowers open at about nine, turn pink and fall. The green bolls left behind split some 50 days later to show the fibre.
    - Cotton fibres are hairs on the seeds, inside a pod called a boll, and are nearly pure cellulose. A boll holds about 25–45 seeds. The cotton gin, patented by Eli Whitney in 1794, separates fibre from seed.
    - The cotton gin, patented by Eli Whitney in 1794, pulls cotton fibre from the seeds. The cleaned fibre is called lint, and a US bale weighs about 480 lb (218 kg), enough for some 200 pairs of jeans.
    - A cotton plant is a shrub of the mallow family, about 1–1.5 m tall, with a taproot and lobed leaves. Its flowers open creamy white, turn pink the next day and then fall, leaving the boll.
  family: Malvaceae
  sowing_depth: 2.5–5 cm
  seed_rate:
    - 1.5–2.5 kg/ha for hybrids
    - 10–20 kg/ha for ordinary varieties
  germination_time: 5–10 days
  germination_temperature: 18–32 °C
  plant_spacing:
    - 45–60 cm for hybrids
    - 10–30 cm for ordinary varieties
  row_spacing: 60–120 cm
  optimal_ph: {text: 6–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5–9.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 22–36 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 15–42 °C, credit: FAO EcoCrop}
  time_to_harvest: 150–190 days
  crop_yield: 1–4 t/ha of seed cotton
  height: 1–1.8 m
  origin:
    - Upland cotton, the main kind, comes from Mexico, while desi cotton comes from the Indian subcontinent.
    - The leading producers of cotton today are China, India, Brazil and the United States.
    - "Cotton, and so cotton wool, has no single country of origin: it was domesticated separately in the Indus Valley of Pakistan and India, in Africa, in Mexico and in Peru, thousands of years ago. The word comes from the Arabic qutn."
    - In the United States, Texas grows the most cotton, about 40% of the crop, mainly on the High Plains round Lubbock. Georgia is second, followed by Arkansas and Mississippi.
  uses:
    - Cotton gives textile fibre, cottonseed oil and oilcake for cattle.
    - Harvested cotton is made into fabric by ginning to remove the seeds, then cleaning and carding to line up the fibres, spinning them into yarn, and weaving or knitting it. The cloth is then bleached, dyed and finished.
    - Things made from cotton include T-shirts, denim jeans, towels, sheets, bandages and banknote paper. A US bale weighs about 218 kg (480 lb), enough for some 200 pairs of jeans.
  varieties:
    - The cultivated cottons are upland, extra-long-staple Egyptian or Pima, and two desi species; most Indian cotton is Bt hybrid upland.
    - {text: "Bt cotton hybrids widely grown in India include RCH 773, RCH 776, RCH 650, Ankur 3028 and Bioseed 6588 in the north, and RCH 659, Ajeet 155 and Mallika in the centre and south. New hybrids are approved every year, so check your state's current list, prefer leaf curl tolerance in the north and buy sealed packets with a bill.", conditions: [South Asia]}
    - {text: "Improved desi cotton varieties for north India include HD 123, HD 324, HD 432, LD 949, LD 1019, FDK 124 and RG 8, and the hybrid AAH 1. In Maharashtra, AKA 7, AKA 8 and Phule Dhanwantary are grown. Desi cotton is immune to leaf curl and tolerates whitefly and drought.", conditions: [South Asia]}
    - {text: "Non-Bt American cotton varieties for north India include F 2228, LH 2108, H 1098-i, H 1300 and RS 2013. PAU Bt 1, PAU Bt 2 and PAU Bt 3 are Bt varieties whose seed can be saved.", conditions: [South Asia]}
    - {text: "Bt cotton hybrids long grown in Punjab, Haryana and Rajasthan include RCH 650, RCH 773, RCH 776, Bioseed 6588 and Ankur 3028. The approved list changes every year, so pick from your state university's current one, favour leaf curl tolerance and buy sealed packets with a bill.", conditions: [South Asia]}
    - {text: "Early Bt cotton hybrids, maturing in about 150–160 days, suit rainfed or light soil in India, escape the late pink bollworm attack and free the field for wheat or gram. The duration is printed on the packet; choose one from your state's current recommended list.", conditions: [South Asia]}
  planting_method:
    - Dibble or drill delinted cotton seed on ridges in warm, moist soil, and fill gaps within ten days.
    - For seed treatment of cotton, buy delinted, treated seed or use a locally approved dressing, following its label, against seedling rots and early sucking pests.
    - To grow cotton, dibble treated seed 3–5 cm deep in warm, moist, well-drained soil, in rows 70–120 cm apart, and fill gaps early. Keep it weed-free for 60 days, split the nitrogen between thinning, squaring and flowering, and avoid both drought and standing water at boll setting. Scout weekly for sucking pests and pink bollworm.
    - {text: The seed rate of Bt cotton hybrids in India is about two packets (900–950 g) per acre. Non-Bt American varieties need 3.5–6 kg per acre and desi cotton 3–5 kg. High-density planting of compact hybrids takes four to six packets., conditions: [South Asia]}
    - For field preparation for cotton, plough deeply once, work in rotted manure and give a heavy pre-sowing irrigation, since the taproot goes deep. Harrow and plank to a fine, firm bed. On heavy soil, or with salty water, sow on ridges.
    - Poor germination of cotton comes from a soil crust after rain, deep sowing, dry or salty soil, or seedlings scorched by hot soil. Sow in the morning or evening into good moisture, break any crust gently and fill gaps within 10–15 days with soaked seed or seedlings raised in bags.
    - Sow a non-Bt refuge with Bt cotton to slow bollworm resistance. Packets now usually have the refuge seed mixed in; if it comes in a separate pouch, sow it in rows around the field rather than discarding it.
    - For high-density cotton on shallow or medium rainfed soil, sow a compact, early variety or hybrid at about 90 × 15 cm. Keep the plants near 1 m tall with mepiquat, following the label, and finish the crop in about 150 days.
    - Thin cotton to one strong plant per hill at about three weeks or after the first irrigation, removing weak and leaf-curled seedlings first.
    - Bt cotton seed is sold already treated, so it needs no more chemical. For home-saved seed, use delinted seed dressed with carboxin or Trichoderma against root rot, and imidacloprid against early jassids, following the label.
    - {text: "To grow cotton in Africa, sow 15–25 kg of seed a hectare about 2 cm deep with the first good rains, in rows 90–100 cm apart; heavy soil needs more seed. Thin to 25–30 cm by three weeks, keep it clean for eight weeks and scout weekly for bollworms.", conditions: [Africa]}
  planting_time:
    - Sow cotton in late spring with irrigation, once the soil is above 18 °C, or at the start of the monsoon.
    - {text: "The sowing time of cotton in Punjab, Haryana and north Rajasthan is April to 15 May; later crops suffer more from whitefly and leaf curl. In central and south India, sow rainfed cotton from mid-June to early July, once 75–100 mm of rain has fallen.", conditions: [South Asia]}
    - {text: "In Zimbabwe and Zambia, plant cotton from late October to the end of November, or with the first good rain. The crop needs about six months, so planting after mid-December yields poorly.", conditions: [Southern Africa]}
    - {text: "In the West African savanna, sow cotton from late May to the end of June. Yield falls steeply with July sowing.", conditions: [West Africa]}
  light: Cotton needs full sun.
  water:
    - Cotton needs water most at squaring, flowering and boll filling; stop irrigating as the bolls open.
    - {text: "In north India, give cotton its first irrigation four to six weeks after sowing, then water every two to three weeks as rain allows. Never let it wilt during flowering and boll setting. Give the last irrigation by the end of September, or when about a third of the bolls have opened.", conditions: [South Asia]}
    - If a cotton field is waterlogged, cut drains and get the water off within a day or two, since the roots die quickly. When the soil firms, hoe it and top-dress about 20–25 kg urea per acre, or feed potassium nitrate through the leaves. Watch for sudden wilting and root rot.
    - With drip, cotton needs water every two to four days, most at flowering and boll filling. Feed the urea and potash through the drip in small weekly doses from about 20 to 100 days.
    - In a dry spell, save rainfed cotton by hoeing to close the cracks, opening furrows to catch the next rain and giving any stored water to alternate rows at flowering. Hold back urea until the soil is moist.
  optimal_rainfall: {text: 750–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 450–1500 mm, credit: FAO EcoCrop}
  soil: Cotton likes deep black or alluvial soil that drains well.
  frost_tolerance: Cotton is killed by frost and needs about 180–200 frost-free days.
  fertilizer:
    - Cotton typically gets 80–150 kg N, 40–60 kg P2O5 and 40–60 kg K2O per hectare; go by a soil test.
    - Split the nitrogen for cotton between sowing, squaring and flowering.
    - {text: "The total fertiliser dose for irrigated Bt cotton in India is about 100–130 kg urea, 50 kg DAP, 25–40 kg muriate of potash and 10 kg zinc sulphate per acre. Give everything but the urea at sowing, and the urea in three splits: at first irrigation, squaring and flowering. Rainfed and desi cotton need about half.", conditions: [South Asia]}
    - The dose of 13:0:45 (potassium nitrate) in cotton is 2 kg in 100 litres of water per acre. Spray it four times at weekly intervals from the start of flowering, in the morning or evening. The sprays cut the shedding of flowers and young bolls and increase boll weight.
    - NPK 0:52:34 is sprayed on cotton at squaring and early boll formation, at 1 kg in 100 litres of water, once or twice. Use 19:19:19 at the same strength for early growth, and 13:0:45 while the bolls fill.
    - To prevent red leaves in Bt cotton, spray 1 kg magnesium sulphate in 100 litres of water per acre at full bloom and again 15 days later, adding 1–2 kg urea if the crop is pale. On deficient soil apply 10–25 kg magnesium sulphate per acre at sowing.
    - For more and bigger bolls in cotton, finish the urea by peak flowering, give enough potash and keep the soil evenly moist. Spray 2% potassium nitrate three or four times from flowering, and 0.1% boron twice where the soil lacks it.
    - Give cotton its first urea, about 35–45 kg per acre, after thinning and with the first irrigation or rain. Repeat at squaring and at flowering, placing it beside the rows on moist soil. Urea after peak flowering brings leaf, whitefly and late bolls.
    - Rainfed Bt cotton needs about 90–120 kg N and 45–60 kg each of P2O5 and K2O per hectare. Give the phosphorus, potash and a third of the nitrogen at sowing, and the rest at about 30 and 60 days, only when the soil is moist.
    - To correct zinc deficiency in cotton, with small, cupped, mottled young leaves, spray 0.5% zinc sulphate with 2% urea twice, ten days apart. Apply 10 kg zinc sulphate per acre at the next sowing.
    - Desi cotton needs only about 45–65 kg urea per acre, half at thinning and half at flowering, with phosphorus where the soil is low. More nitrogen makes it grow tall and shed.
    - For early growth in cotton, spray 1% NPK 19:19:19 at about 30 and 45 days, after hoeing and when the soil is moist. The spray helps a crop checked by rain or pests, but does not replace urea.
    - {text: "Give cotton 150–250 kg a hectare of Compound L or another boron-containing basal at planting. Top-dress about 100 kg of ammonium nitrate at first flower buds, six to eight weeks after emergence.", conditions: [Southern Africa]}
    - To improve slow growth in cotton (narma), hoe to loosen the soil, top-dress about 35–45 kg urea per acre after an irrigation and check under the leaves for sucking pests. From flowering, spray 2% potassium nitrate (13:0:45) weekly, up to four times.
  pruning:
    - Nipping the top of tall cotton at 80–100 days checks rank growth.
    - If cotton grows tall and leafy with few bolls, stop urea, lengthen the gap between irrigations and nip the top at about 90–100 days. Mepiquat chloride, sprayed from squaring to early flowering, shortens growth, following the label; never use it on a stressed crop.
  harvest:
    - Pick fully open cotton bolls after the dew has dried, in three or four rounds.
    - To hasten boll opening in a late cotton crop, stop irrigating, and spray ethephon once most bolls are mature and over half have opened, following the label. Used earlier, it gives weak, immature lint.
    - For clean cotton, pick fully open bolls every 10–15 days after the dew has dried, lower bolls first, into cloth bags. Keep stained cotton and the last picking separate, keep out leaves and plastic, and dry it in shade before sale.
    - Three or four pickings, 15–20 days apart, are best for cotton; desi cotton sheds, so pick it every 8–10 days. Pick fully open bolls after the dew has dried, and keep the first and last pickings apart from the better middle ones.
    - {text: "Pick cotton dry, as the bolls open, using one bag for clean and another for stained lint. Do not use woven polypropylene sacks, as their fibres contaminate the lint and lower the grade.", conditions: [Africa]}
    - Cotton is harvested by hand in India and much of Africa. In the United States, Brazil and Australia, machines pull the fibre from the open bolls with spinning spindles, or strip off whole bolls, and pack it into modules for the gin.
    - {text: The cotton harvest season in the United States runs from July in south Texas to November and December further north. In India most cotton is picked from October to February., conditions: [North America, South Asia]}
  storage:
    - Store seed cotton dry and clean, away from fire and plastic fibres.
    - Keep picked cotton dry, on a sheet, away from fire and dust, and do not wet it for weight. Long storage at home lets pink bollworm carry over and can bring mites that make the skin itch.
  companions:
    - Intercrop cotton with mung bean, black gram or pigeon pea, and rotate it with cereals.
    - {text: "After cotton in India, sow late wheat or barley in the north, or summer groundnut, sesame or moong in the centre and south. Avoid okra near cotton, as it shares whitefly, jassids and bollworms.", conditions: [South Asia]}
  pests:
    - The main pests of cotton are pink and American bollworms, whitefly, jassids, thrips, aphids and mealybugs.
    - For pest control in cotton, sow on time, avoid excess urea, set yellow sticky and pheromone traps, and begin with neem sprays. When pests pass their thresholds, use flonicamid for jassid and whitefly, spinetoram for thrips, and emamectin benzoate or profenofos for pink bollworm, following the label. Avoid early pyrethroids and mixtures, which flare whitefly.
    - For whitefly, jassid and thrips together in cotton, start with neem and yellow sticky traps. Flonicamid (Ulala) or dinotefuran controls jassid and whitefly, diafenthiuron (Polo) covers whitefly and thrips, and spinetoram is best for thrips, following the label. Wet the undersides of the leaves and change chemical group each time.
    - The 'mosquitoes' (machchar) that fly up from cotton are whiteflies if white and jassids if green. Check the undersides of the upper leaves in the morning. At six whiteflies or two jassid nymphs a leaf, spray flonicamid or dinotefuran, following the label.
    - Caterpillars (sundi) in cotton are pink bollworm inside the bolls, American or spotted bollworm on buds and bolls, or tobacco caterpillar on leaves. Use pheromone traps and pick off egg masses and damaged flowers. When 5–10% of buds or bolls are attacked, spray emamectin benzoate, chlorantraniliprole or spinetoram, following the label.
    - "Spray cotton only when weekly counts on 20 plants reach the threshold: six whitefly adults, two jassid nymphs or 10–12 thrips a leaf, or one in ten flowers or bolls with pink bollworm. Spray in the calm of morning or late afternoon, when no rain is expected for several hours."
    - For organic pest control in cotton, grow a hairy-leaved or desi variety with cowpea, marigold and a maize border. Use yellow sticky and pheromone traps, release Trichogramma, and spray neem, Beauveria or Bt early, following the label.
    - Avoid chemical sprays on cotton for the first 60 days if you can, using neem for early jassids and thrips. That lets ladybirds, lacewings and spiders build up and prevents whitefly outbreaks later.
    - To control stem weevil in cotton, which makes a swelling at the base so that plants wilt or snap, destroy affected plants, apply neem cake, earth up at about 30 days and avoid cotton after cotton.
    - Dusky cotton bugs are small, grey-brown bugs that crowd into open bolls and stain the lint when crushed. Pick promptly and spread the cotton in the sun so that they leave; spraying is rarely worthwhile.
    - To control mealybug in cotton (narma), clear congress grass and other weeds from the borders and bury the first infested plants. Spray only the affected patches with profenofos, buprofezin or sulfoxaflor, following the label. Hold off where brown, parasitised mummies are common.
    - {text: "Scout about 24 cotton plants across the field each week for bollworm eggs, aphids, jassids and stainers, and spray only when the local threshold is passed, following the label. Rotate chemical groups. Cut and destroy the stalks after harvest, and never ratoon.", conditions: [Africa]}
    - Nematodes in cotton cause stunted, pale patches, with knots or soil-crusted roots. Rotate with sorghum, bajra or maize, plough in summer and add neem cake and manure. Little can be done in the standing crop beyond good watering and feeding.
  diseases:
    - The main diseases of cotton are leaf curl, bacterial blight, wilts, root rot and boll rot.
    - For disease control in cotton, sow treated seed of a tolerant hybrid, drain the field and rotate crops. Control whitefly against leaf curl, spray copper oxychloride for bacterial blight and boll rot, use propiconazole or azoxystrobin plus difenoconazole for fungal leaf spots, and drench root rot patches with carbendazim, following the label.
  weeds:
    - Keep cotton free of weeds for its first 60 days with two or three hoeings.
    - For weed control in cotton, spray pendimethalin on moist soil within a day of sowing and hoe at about 30 and 60 days. In the standing crop, pyrithiobac-sodium kills young broadleaf weeds such as itsit, and quizalofop kills grasses, following the label. Never use 2,4-D, or a sprayer that has held it.
    - To control grass weeds in standing cotton, spray quizalofop or propaquizafop when they have two to four leaves and the soil is moist, following the label. Do not spray glyphosate over cotton; ordinary and Bt hybrids are killed by it.
  toxicity: Cottonseed contains gossypol, which poisons people, pigs, poultry and young calves; adult cattle tolerate limited amounts.
  pollination: Cotton mostly pollinates itself.
  lifespan: Cotton is a perennial grown as an annual.
  propagation: Cotton is grown from seed.
  spacing: {text: "In north India, space Bt cotton at 67.5 × 75 cm or 100 × 45 cm, and desi cotton at 67.5 × 30–45 cm. In central and south India use 90 × 45–60 cm for rainfed hybrids and 120 × 45–60 cm under irrigation. High-density planting uses 90 × 15 cm.", conditions: [South Asia]}
  symptoms:
    - To control flower, square and boll dropping in cotton, avoid both drought and waterlogging, do not overdo urea, and open fallen buds to check for bollworm. Spray potassium nitrate (13:0:45) weekly from flowering; NAA (Planofix) also helps, following the label. Some shedding is natural, above all in cloudy or very hot weather.
    - Bolls that open badly in cotton usually have pink bollworm inside, or the plant ran short of water, potash or nitrogen while they filled (tirak). Cut open 20 green bolls to check, and treat for bollworm if two are infested. Irrigate during boll filling and spray potassium nitrate; lush, shaded crops also open late.
    - Black, sticky leaves on cotton (narma) are sooty mould growing on the honeydew of whitefly, aphids or mealybugs. Control the insect, with flonicamid, pyriproxyfen or spiromesifen for whitefly, following the label, and the mould weathers off. Angular black spots that do not rub off are bacterial blight, which needs a copper spray.
    - Cotton (narma) that is not growing is usually held back by heat and dry soil, waterlogging, salts, lack of nitrogen or zinc, or thrips and jassids under the leaves. Hoe, irrigate and top-dress urea, and spray 19:19:19 with zinc sulphate. Treat sucking pests only if you find them.
    - Drying cotton plants have root rot if they die in patches and pull up easily with shredded root bark, parawilt if they droop suddenly after rain with sound roots, or termites if the roots are eaten. Drench round root rot patches with carbendazim, drain the field for parawilt, and use fipronil for termites, following the label.
    - Red leaves in cotton (lalya) come from shortage of magnesium and nitrogen under a heavy boll load, made worse by cold nights, waterlogging or drought. Spray magnesium sulphate with urea twice, a fortnight apart. If the edges are red and curled downwards, look underneath for jassids.
    - "Yellow leaves in cotton mean lack of nitrogen or waterlogging when the lower leaves pale evenly: drain and top-dress urea. Yellow, down-curled edges mean jassids, and sticky, mottled leaves mean whitefly. Yellowing between the veins calls for a magnesium or zinc sulphate spray."
    - Curling leaves in cotton are leaf curl virus if the veins are thickened, with small leafy outgrowths underneath. Downward curling with yellow edges is jassid damage, upward cupping with silvery undersides is thrips, and narrow, finger-like leaves are 2,4-D injury. Control whitefly for the virus, and use flonicamid for jassids, following the label.
    - To tell what is wrong with cotton, turn the leaves over and open some bolls. Tiny white flies, green hoppers or silvering mean sucking pests; rosette flowers and stained lint, pink bollworm; thick veins and curling, leaf curl virus; angular spots, bacterial blight; and sudden wilting, parawilt or root rot.
    - Young cotton seedlings that burn and die in hot weather are being scorched at soil level by hot sand and wind. Give a light irrigation, fill the gaps, and next time sow earlier, after a heavy pre-sowing irrigation. Brown, rotten roots mean root rot instead.
    - Flared, yellowing squares that drop from cotton, with a hole in them, are bollworm damage. Squares that drop without holes are shed from drought, waterlogging, cloud or heat.
    - Cotton flowers twisted shut like a rosette have a pink bollworm larva inside. Pick and destroy them, and spray emamectin benzoate or profenofos if one flower in ten is affected, following the label.
    - Spots on cotton leaves are bacterial blight if angular and bounded by veins, and fungal if round, ringed or falling out as holes. Spray copper oxychloride for the first and propiconazole or pyraclostrobin for the second, following the label.
    - Purplish-brown dead patches on the top leaves of cotton, with drying buds, can be tobacco streak virus, which thrips bring from parthenium. Clear that weed and control thrips; plants often grow out of it.
    - Reddening of cotton leaves comes from magnesium or nitrogen shortage under a heavy boll load, cold nights, waterlogging or jassids. Spray 1% magnesium sulphate with 1–2% urea two or three times, a fortnight apart, keep the soil evenly moist and check under the leaves for jassids.
  yield:
    - {text: "In India, irrigated Bt cotton yields about 8–12 quintals of seed cotton per acre and rainfed cotton 4–7. About a third of that weight is lint. Timely sowing, a full stand, potash sprays and pink bollworm control raise the yield most.", conditions: [South Asia]}
    - "Cotton yields average about 750–800 kg of lint a hectare worldwide: roughly 450 in India, 950 in the United States and 2,000 in China and Australia. A US bale weighs 218 kg (480 lb) and an Indian bale 170 kg."
  drought_tolerance: Cotton is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
  shade_tolerance: Cotton does not tolerate shade, so grow it on open ground clear of trees.
  temperature: The conditions that cotton needs are a hot, sunny climate of about 21–30 °C, some 200 frost-free days, 500–1,000 mm of rain or irrigation, and dry weather at harvest. Deep black soil or alluvial loam suits it best.
  reproduction: Cotton reproduces by seed, with about 25–45 seeds in each boll. In the wild the fluffy fibres help the seeds disperse by wind and water.
