name: maize
kind: crop
category: cereal
scientific_name: Zea mays
aliases: [corn, field corn, makka, makki, makai, bhutta, mealie, मक्का, maíz, 玉米, miaze, maze crop, makka cholam, mahindi, chibage, magwere, umumbu, chimanga, masara, agbado, mielies]
facts:
  description:
    - Maize is a tall, warm-season cereal grass that bears its grain on cobs.
    - Corn silks, the hairs on an ear of maize, are its female flowers, and each carries pollen from the tassel to one kernel. Pink or red silks are normal in many varieties, and all turn brown after pollination.
    - An ear of maize has about 500–800 kernels in an even number of rows, usually 14–18, and most stalks bear one or two ears. Maize is a grass bred from wild teosinte in Mexico. Iowa grows the most in the United States.
    - Corn kernels are the seeds of the maize plant, and botanically each is a one-seeded fruit called a caryopsis. Kernels grow in rows on the cob, inside the ear, which is the female flower spike. Each has a hull, starchy endosperm, germ and tip cap.
    - Field or dent corn is harvested dry and starchy for feed, ethanol and meal, and makes up about 99% of the US crop. Sweet corn is picked young and sugary. Popcorn has a hard hull that traps steam until it bursts.
    - A corn stalk usually bears one ear, sometimes two, and crops only once. The tassel at the top is the male flower. The prop or brace roots that grow from the lowest joints hold the plant upright.
    - Popcorn pops because its hard hull traps the moisture inside until, at about 180 °C, the steam bursts it and puffs out the starch. Other kinds of corn do not pop well.
    - The growth stages of corn from seed to harvest are emergence in about a week, leaf growth for two months, tasselling and silking, then the blister, milk, dough and dent stages. The grain is mature about 55–65 days after silking.
    - Corn is a monocot, a giant annual grass with parallel-veined leaves and fibrous roots. Prop or brace roots grow from the lowest joints of the stalk to hold it up.
  family: Poaceae
  sowing_depth: 3–5 cm
  seed_rate:
    - 18–25 kg/ha for grain
    - 40–60 kg/ha for fodder
  germination_time: 5–10 days
  germination_temperature: 16–32 °C
  plant_spacing: 20–25 cm
  row_spacing: 60–75 cm
  optimal_ph: {text: 5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–33 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–47 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–150 days from sowing for grain
  crop_cycle: {text: 65–365 days, credit: FAO EcoCrop}
  crop_yield: 3–11 t/ha of grain
  height: 1.5–3 m
  origin:
    - Maize was domesticated in southern Mexico from a wild grass called teosinte.
    - The leading producers of maize today are the United States, China and Brazil.
    - Corn and maize are the same plant. Maize comes from mahiz, the Caribbean Taíno word, while corn once meant any grain and in Britain can still mean wheat.
    - Iowa grows the most corn in the United States, followed by Illinois, Nebraska and Minnesota.
    - {text: "Karnataka and Madhya Pradesh are the leading maize-producing states of India, with Maharashtra, Bihar and Telangana also large growers.", conditions: [South Asia]}
  uses:
    - Maize is grown for food, animal feed, silage, starch, oil and ethanol.
    - Green maize is a safe, palatable fodder for cattle and goats, best cut at the milk to dough stage. Dry stover is poor feed alone, so chop it and add legume hay or oil cake. Stock that break into ripe maize can die of acidosis.
    - A bushel of corn (25.4 kg) yields about 2.8–2.9 US gallons of ethanol, or roughly 420 litres a tonne, with about 7 kg of distillers' grains left for feed. An average US acre gives about 500 gallons.
    - Products made from corn include cornmeal, tortillas, cornflakes, popcorn, cornflour, corn syrup, corn oil, bourbon, fuel ethanol and compostable plastic.
    - Dry corn is about 72% starch, 9% protein and 4% oil, and has no gluten. A diet of little but maize can cause pellagra, from lack of niacin, unless the grain is cooked with lime, as for tortillas.
  varieties:
    - The main types of maize are dent, flint, flour, sweet and popcorn; hybrids yield most but need new seed each season.
    - {text: "Maize hybrids grown in India include PMH 1, DHM 117, CO 6, Bio 9544, DKC 9144 and NK 6240 for kharif, and DKC 9081, DKC 9108 and Pioneer P3522 for rabi or spring. HQPM 1 and HQPM 5 have better protein, and early Vivek hybrids suit the hills. Check your state's current list.", conditions: [South Asia]}
    - {text: "Fodder maize varieties in India include African Tall, J 1006 and J 1007. Cut them at the milk stage, 60–75 days after sowing, for about 150–200 quintals of green fodder per acre.", conditions: [South Asia]}
    - Field or dent corn is harvested dry for animal feed, ethanol and meal; sweet corn is picked young and sugary; and popcorn has a hard hull that traps steam until it bursts. Baby corn is the unpollinated ear.
    - {text: "Maize varieties for the hills of north-east India include the RCM composites, Vijay Composite, Vivek QPM 9 and HQPM 1. Seed of composites can be saved for two or three years.", conditions: [South Asia]}
    - {text: "Varieties of rabi (winter) maize for India include the hybrids HQPM 1, HM 11, Shaktiman 1 to 4, DHM 117, P 3522 and DKC 9081. Sow from mid-October to mid-November with assured irrigation.", conditions: [South Asia]}
    - {text: "Improved varieties of maize for kharif in north India include the hybrids PMH 1, PMH 2, HQPM 1, HQPM 5 and HM 4, and Vivek hybrids in the hills. In Tamil Nadu grow COH(M) 6 or COH(M) 8. Buy fresh hybrid seed each season.", conditions: [South Asia]}
    - {text: "In Zimbabwe and Zambia, Seed Co maize codes show maturity: the 300 and 400 series are very early and suit dry areas, the 500s early, the 600s medium and the 700s late. Late hybrids yield most, but only with high rainfall or irrigation.", conditions: [Southern Africa]}
    - {text: "In Kenya, grow maize hybrids of the 600 series, such as H614 or H6213, in the highlands, and the 500 series at middle altitudes. Katumani, DH04 and Duma 43 suit dry areas, and Pwani hybrids the coast.", conditions: [East Africa]}
    - {text: "Maize varieties for West Africa include Obatanpa, a quality-protein kind, in Ghana, and the SAMMAZ series and Oba Super hybrids in Nigeria. In the dry north choose an early, striga-tolerant one.", conditions: [West Africa]}
    - {text: "Seed kept from hybrid maize gives an uneven crop and often a fifth to a third less grain, so buy it fresh each year. Open-pollinated varieties can be recycled for about three seasons if you pick good cobs from the middle of the field.", conditions: [Africa]}
    - {text: "To avoid fake maize seed, buy sealed, labelled packs from a registered agro-dealer and keep the receipt and bag. Check the lot number and test date, and use the scratch code where there is one. Coloured grain sold loose is not certified seed.", conditions: [Africa]}
  planting_method:
    - Sow maize directly in rows, on ridges where water may stand; in a garden, sow a block of at least four rows.
    - For seed treatment of maize, buy treated seed or use a locally approved dressing, following its label, against seed rots and early pests; never eat or feed treated seed.
    - To grow maize, sow 8–10 kg of treated hybrid seed per acre 4–5 cm deep at 60 × 20 cm, on ridges where water may stand. Keep it weed-free for six weeks, split the nitrogen between sowing, knee height and tasselling, check the whorls for armyworm, and never let it go dry at silking.
    - The seed rate of maize per acre is 8–10 kg for grain, 3–4 kg for sweet corn, 5 kg for popcorn, 10–12 kg for baby corn and 25–30 kg for fodder.
    - For maize seed treatment, use thiram or metalaxyl against seed rot and downy mildew, and cyantraniliprole plus thiamethoxam against early fall armyworm and shoot fly, following the label. Most hybrid seed already carries a fungicide, so read the bag first.
    - For land preparation for maize, plough once, harrow twice and work in 4 tonnes of manure per acre. Form ridges 60–75 cm apart with a drain at the low end, and sow on the side of the ridge.
    - To grow baby corn, sow a single-cross hybrid closely, at 60 × 15 cm, and pull out the tassels as soon as they show. Pick the cobs within one to three days of silking, at about 50–60 days, and feed the green stalks to cattle.
    - {text: "To grow rabi maize in India, sow a full-season hybrid on ridges from mid-October to mid-November at 60 × 20 cm. Give five or six irrigations, including one before any frost. The crop takes 150–170 days in the north and yields much more than kharif maize.", conditions: [South Asia]}
    - To grow maize for fodder or silage, sow 25–30 kg of seed per acre in rows 30 cm apart, with cowpea if you wish. Give nitrogen at sowing and at knee height. Cut at 55–70 days for green fodder, or at the soft dough stage for silage.
    - {text: "In southern Africa, plant maize with the first good rains, once 25–50 mm has fallen, at 90 × 25–30 cm, using about 25 kg of seed a hectare. Space it wider and choose an early variety in dry areas. Yield falls with every week of delay.", conditions: [Southern Africa]}
    - {text: "In East Africa, plant maize at the onset of the rains at 75 × 25–30 cm with one seed a hole, using about 10 kg of seed an acre. Choose a variety for your altitude: long-season hybrids for highlands and early ones for dry lowlands.", conditions: [East Africa]}
    - Poor germination in maize comes from cold or waterlogged soil, deep sowing, old seed, fertiliser touching the seed, or birds and rats. Resow gaps within a week, as later plants never catch up.
    - {text: "To grow maize in Zimbabwe, Zambia or Malawi, prepare the land before the rains and plant certified seed 5 cm deep with the first soaking rain. Apply basal compound fertiliser, weed at two and six weeks and top-dress at knee height. Scout weekly for fall armyworm and harvest when the husks are dry.", conditions: [Southern Africa]}
    - {text: "If maize comes up poorly after a false start to the rains, fill gaps within a week or two of emergence. If more than about half the stand is lost, replant with an early variety after the next good rain.", conditions: [Africa]}
    - {text: "Land preparation for maize is best done soon after the last harvest, while the soil is still moist: plough or rip across the slope, or dig basins. You can then plant with the first good rains. Do not burn the stover.", conditions: [Africa]}
    - {text: "Dry planting maize a week or so before the rains saves time, but a light shower can sprout and then kill the seed. Plant 5–7 cm deep in fully dry soil, and risk only part of your seed that way.", conditions: [Africa]}
  planting_time:
    - Sow maize after the last frost, once the soil is above 10–12 °C; in India, sow at the start of the monsoon, or in rabi or spring with irrigation.
    - {text: "Maize has three seasons in India: kharif, sown from mid-June to mid-July; rabi, from mid-October to mid-November; and spring, from late January to mid-February. In the north-eastern and Himalayan hills, sow the main crop from March to May.", conditions: [South Asia]}
    - {text: "In Zimbabwe, Zambia and Malawi, the best time to plant rainfed maize is mid-November to mid-December. After mid-December use an early variety; by mid-January, cowpea, sunflower or sugar beans are a better choice.", conditions: [Southern Africa]}
    - {text: "Plant irrigated green mealies in Zimbabwe from August, once frost is past, or through winter in the frost-free lowveld. Sow a block every two weeks; cobs are ready about three weeks after silking.", conditions: [Southern Africa]}
    - {text: "In Kenya and Uganda, plant maize in March–April for the long rains, and in August–October for the second season. In southern Tanzania, which has one season, plant from mid-November to December.", conditions: [East Africa]}
    - {text: "In Nigeria and Ghana, plant early maize in March–April and late maize in August in the forest zone. In the savanna, plant from late May to early July, once the rains are steady.", conditions: [West Africa]}
  light: Maize needs full sun.
  water:
    - Maize needs about 25–50 mm of water a week, and suffers most from drought at tasselling, silking and grain filling.
    - Maize is harmed by even a day or two of standing water when young.
    - Irrigate maize at knee height, tasselling, silking and grain filling whenever rain fails. Rabi maize needs five or six irrigations, and spring maize one every week or so once the weather turns hot. Water in furrows and drain off any excess within a day.
    - If maize is waterlogged, drain it within a day, since young plants die quickly. When the soil firms, earth up and side-dress 25 kg urea per acre, or feed urea through the leaves.
    - {text: "To help maize through a dry spell, weed at once, mulch between the rows and tie the ridges or dig potholes to catch the next rain. Hold back top dressing. Young maize that unrolls its leaves overnight will recover; save any water for tasselling and silking.", conditions: [Africa]}
    - {text: "Maize needs about 500–800 mm of well-spread rain, and early varieties about 400–500 mm. Where seasons often bring less, sorghum or pearl millet is safer.", conditions: [Africa]}
    - {text: "Maize standing in water turns yellow and stunted within days. Open furrows to lead the water off, ridge soil up to the plants when it can be worked, and then top-dress nitrogen. Plant wet vleis or dambos early and on ridges.", conditions: [Africa]}
  optimal_rainfall: {text: 600–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–1800 mm, credit: FAO EcoCrop}
  soil: Maize likes deep, fertile, well-drained loam.
  frost_tolerance: Maize is frost-tender, though small seedlings often regrow after a light frost.
  fertilizer:
    - Hybrid maize typically gets 120–180 kg N, 60 kg P2O5 and 40–60 kg K2O per hectare; go by a soil test.
    - Split the nitrogen for maize between sowing, knee height and tasselling.
    - {text: "The fertiliser dose for hybrid maize in India is about 50 kg DAP, 30 kg muriate of potash, 10 kg zinc sulphate and 100–110 kg urea per acre. Give everything but two-thirds of the urea at sowing; side-dress the rest at knee height and just before tasselling. Rabi maize takes about a quarter more.", conditions: [South Asia]}
    - To top-dress maize, place about 35–45 kg urea per acre beside the rows on moist soil at knee height and earth up, then repeat just before tasselling. Keep the granules out of the leaf whorls, where they burn.
    - For big, well-filled maize cobs, keep plants 20–25 cm apart, give potash and zinc at sowing and the last urea before tasselling, and keep the soil moist from tasselling to the dough stage. Tonics cannot make up for drought at silking.
    - {text: "In East Africa, give maize about 50 kg an acre of DAP or NPK at planting, mixed with the soil so that it does not touch the seed, and top-dress with 50–100 kg of CAN at knee height. On acid soils add lime and manure, and use NPK in place of DAP.", conditions: [East Africa]}
    - {text: "In West Africa, give maize about 200–300 kg a hectare of NPK 15-15-15 within two weeks of sowing, and 100 kg of urea at five or six weeks. Bury it a hand's width from the plants when the soil is moist.", conditions: [West Africa]}
    - Rainfed or local maize needs about 60–80 kg N, 30–40 kg P2O5 and 20–30 kg K2O per hectare, with 5–10 tonnes of manure. Give half the nitrogen at sowing and half at knee height, after weeding, when the soil is moist.
    - {text: "In Malawi, give maize about two 50 kg bags a hectare of NPK 23:10:5 at planting or emergence, and two bags of urea three to four weeks later. Bury each dose in a hole about 10 cm from the plant.", conditions: [Southern Africa]}
    - {text: "If you missed the basal fertiliser on maize, apply it within two or three weeks of emergence, buried 5–10 cm beside the plants. Later than knee height it does little, so spend the money on top dressing.", conditions: [Africa]}
    - {text: "Top-dress maize at knee height, four to six weeks after emergence, after weeding and on moist soil. Put about a heaped bottle cap of AN or CAN a hand's width from each plant, never in the funnel. On sands, give half then and half before tasselling.", conditions: [Africa]}
    - {text: "Do not top-dress maize during a dry spell, since the fertiliser cannot dissolve and may scorch the roots. Wait for rain to wet the soil. Once the cobs are filling, it is too late to pay.", conditions: [Africa]}
    - {text: "Maize that turns yellow after weeks of heavy rain has lost nitrogen by leaching or waterlogging. Open drains, and once the soil is no longer sodden give an extra 50–100 kg a hectare of AN or CAN, provided the crop has not finished tasselling.", conditions: [Africa]}
    - {text: "Maize can be grown without bought fertiliser by putting two handfuls of rotted manure or compost in each planting hole and rotating with groundnut, soya or pigeon pea. Top-dress with poultry manure or liquid manure, and weed early. Plant only as much land as you can manure.", conditions: [Africa]}
    - To improve slow growth in maize, drain standing water, weed and top-dress about 35 kg urea per acre at knee height, then earth up. Broad white bands on young leaves mean zinc deficiency, corrected with a 0.5% zinc sulphate spray.
    - {text: "With only one or two bags of fertiliser for maize, plant a smaller area well and place a bottle cap at each station. Use manure as the basal dressing and spend the cash on nitrogen top dressing, applied after weeding.", conditions: [Africa]}
    - {text: "Chicken manure can replace much of the fertiliser on maize. Put a handful of dry, rotted manure in each hole, covered with soil so that it does not touch the seed, and another beside the plants at knee height.", conditions: [Africa]}
    - {text: "Wood ash supplies potash and lime to maize but no nitrogen, so it cannot replace top dressing. Mix a small handful into each planting hole on acid soil, and keep it apart from AN or urea.", conditions: [Africa]}
    - {text: "In Zimbabwe and Zambia, give maize about 200–400 kg a hectare of Compound D at planting, placed beside the seed. Top-dress with 200–300 kg of ammonium nitrate at knee height, on moist soil, splitting it on sands. In dry areas use only 150–200 kg of Compound D and 100–150 kg of ammonium nitrate.", conditions: [Southern Africa]}
  harvest:
    - Harvest grain maize when the husks are dry and a black layer shows at the base of the kernels.
    - Cut maize for silage when the kernels are doughy and the milk line is about halfway down.
    - {text: "Maize is mature when the husks are dry and a black layer shows at the base of the grain. Harvest soon after and finish drying in a raised, airy crib or on a tarpaulin. Cobs left for months in the field or in stooks suffer from weevils, termites and rot.", conditions: [Africa]}
    - Field corn is harvested in autumn by a combine, which snaps off the ears, strips the husks and shells the kernels from the cobs. The grain is dried to about 15% moisture and stored in bins.
    - {text: "In the US Corn Belt, field corn is planted in April and May and harvested from late September to November. Sweet corn is in season from July to September.", conditions: [North America]}
  storage:
    - Dry maize quickly to 13% moisture or less and store it sealed from insects and damp.
    - To protect stored maize from weevils and mould, shell it, dry it to 12–13% moisture and seal it in hermetic bags or a metal bin. Discard mouldy cobs, which can carry aflatoxin.
    - {text: "To store maize on an African smallholding, dry it on a tarpaulin to about 13% moisture, when the grain cracks between the teeth, then shell it and discard mouldy grains. Seal it in hermetic bags or a metal silo, which kill weevils and grain borers without chemicals.", conditions: [Africa]}
    - {text: "To test whether maize is dry enough to store, shake a handful with dry salt in a dry glass jar for a minute or two and let it stand. If salt sticks to the glass, the grain is too damp and needs more sun.", conditions: [Africa]}
    - {text: "Leftover dressed maize seed can be planted next season if it was kept cool and dry. Sprout 100 seeds in a damp cloth first, and sow thicker if fewer than 90 grow. Never eat or feed dressed seed, even after washing.", conditions: [Africa]}
  companions:
    - Maize is traditionally grown with beans and squash, and rotates well with soybean and other legumes.
    - For multicropping maize with French beans, sow one or two rows of bush beans between maize rows 75–90 cm apart, on the same day. For pole beans, wait until the maize is knee high so that it can carry them. Top-dress only the maize.
    - {text: "Maize intercrops well with beans, cowpea, pigeon pea and pumpkin. Keep the full maize population and sow beans or pigeon pea at the same time, or cowpea two to three weeks later. Groundnut and soya dislike shade and do better in their own strips.", conditions: [Africa]}
    - After maize, plant a legume such as beans, soybean, groundnut or cowpea, which needs little nitrogen and breaks the cycle of stalk borer, witchweed and leaf diseases. Potato, sunflower or cotton also follow maize well. Avoid maize again, or sorghum, which shares its pests.
  pests:
    - The main pests of maize are fall armyworm, stem borers, corn earworm, rootworms, cutworms and shoot fly.
    - For pest control in maize, sow early with treated seed, set pheromone traps and check the whorls twice a week for fall armyworm and stem borer. Spray neem or Bt at the first pinholes, and chlorantraniliprole, spinetoram or emamectin benzoate into the whorl if one plant in ten is damaged, following the label.
    - To control cob borer (corn worm) in maize, set pheromone traps and release Trichogramma at silking, and hand-pick larvae from the cob tips. Spray neem, Bt or NPV on the fresh silks, or chlorantraniliprole or spinosad if the attack is heavy, following the label. Larvae inside the husk are beyond reach.
    - For organic control of armyworm and borers in maize, intercrop with cowpea or another pulse, crush egg masses, release Trichogramma and put sand or ash in the whorls. Spray neem, Bt or Metarhizium into the whorls while the larvae are small, following the label.
    - {text: "Termites fell maize mostly in dry spells and as it matures. Use only rotted manure, keep plants vigorous, harvest promptly and do not leave stooks on the ground. Where attacks are yearly, use seed dressed with imidacloprid or fipronil, following the label.", conditions: [Africa]}
    - Aphids and other sucking pests on maize gather in the whorl and tassel and are usually cleared by ladybirds. If many tassels are coated before pollination, spray neem, thiamethoxam or dimethoate, following the label.
    - {text: "Maize seedlings cut off at ground level have been attacked by cutworms, which hide in the soil nearby. Clear weeds some weeks before planting, dig out the grubs and replant. If losses continue, spray a pyrethroid along the rows in the evening, following the label.", conditions: [Africa]}
    - {text: "To stop birds and mice digging up maize seed, plant 5 cm deep into moist soil, firm it and leave no spilled grain. Clear grassy edges, and guard the field at dawn until the seedlings are established.", conditions: [Africa]}
    - Wild animals that eat corn include deer, raccoons, squirrels, wild pigs, bears, crows and blackbirds. Raccoons pull down stalks and peel the ears, deer bite off the tips and silks, and birds shred the husks.
  diseases:
    - The main diseases of maize are leaf blights, grey leaf spot, rust, downy mildew, smut and stalk and ear rots.
    - For disease control in maize, sow treated seed of a resistant hybrid, drain the field and rotate crops. Spray mancozeb or azoxystrobin plus difenoconazole at the first leaf blight or rust, following the label. Pull out plants with downy mildew, and give potash against stalk rot.
    - Brown stripe downy mildew (BSDM) of maize makes narrow yellow stripes between the veins that turn reddish-brown, with down beneath. Drain the field, remove early affected leaves and spray metalaxyl plus mancozeb, following the label. Next season use treated seed of a resistant hybrid and sow before the rains.
    - Banded leaf and sheath blight (BLSB) of maize makes broad straw-and-brown bands that climb from the lowest sheaths. Strip off the lowest two or three leaves, improve drainage and spray validamycin or azoxystrobin at the base, following the label.
    - {text: "Cob rots of maize show as white, pink or green mould, worst after late rain or borer damage. Grow hybrids with tight husks, rotate, harvest promptly and dry fast. Do not eat, brew or feed mouldy grain, as it carries toxins.", conditions: [Africa]}
    - {text: "To prevent maize streak virus, plant a tolerant hybrid early, away from older maize and grassy edges where leafhoppers breed. Seed dressed with imidacloprid protects irrigated and late crops, following the label. Streaked plants cannot be cured.", conditions: [Africa]}
    - {text: "Long, narrow, grey-brown rectangles on maize leaves are grey leaf spot, and large cigar-shaped patches are northern leaf blight. Grow tolerant hybrids and rotate with legumes, especially under mulch. Spray a triazole or strobilurin only if they climb towards the cob leaf by tasselling, following the label.", conditions: [Africa]}
  weeds:
    - Keep maize free of weeds for its first six weeks by shallow hoeing, then earth up the rows.
    - For weed control in maize, spray atrazine on moist soil within two days of sowing. For later weeds, spray tembotrione or topramezone at 15–25 days, or halosulfuron for motha, following the label. With a pulse intercrop, use only pendimethalin, or hoe at 20 and 40 days.
    - {text: "Keep maize free of weeds for its first six weeks by hoeing at two to three weeks and again at five to six. To save labour, spray atrazine with S-metolachlor on moist soil just after planting, or nicosulfuron on young grasses, following the label. Atrazine harms intercropped beans and pumpkins.", conditions: [Africa]}
  toxicity:
    - Maize is not poisonous, but mouldy grain can carry aflatoxin, which harms people and animals.
    - A swallowed maize cob can block a dog's gut.
  pollination: Maize is pollinated by wind, which carries pollen from the tassels to the silks; poor pollination leaves gaps on the cob.
  lifespan: Maize is an annual.
  propagation: Propagate maize from seed, bought fresh each season for hybrids.
  symptoms:
    - "Yellow maize lacks nitrogen or is waterlogged if the lower leaves yellow in a V from the tip: drain and side-dress urea. Broad white bands on young leaves mean zinc deficiency: spray zinc sulphate. Purple seedlings are short of phosphorus or cold, and scorched leaf edges mean lack of potash."
    - To tell what is wrong with maize, look in the whorl. Ragged holes with sawdust-like droppings mean fall armyworm, and rows of pinholes with a dead centre, stem borer. Long tan patches are leaf blight, a soft, smelly stem is stalk rot, and pale stripes usually mean lack of zinc.
    - Maize cobs with few or missing grains were poorly pollinated, usually because of drought or heat above about 38 °C at silking, or silks eaten by insects. Crowding and lack of nitrogen, zinc or boron add to it. Irrigate at tasselling and time sowing to avoid peak heat.
    - Maize falls over when it is crowded, overfed with nitrogen, not earthed up, or weakened by stalk rot or borers. Earth up at knee height, give potash and keep to about 30,000 plants per acre.
    - A dead centre shoot in young maize is caused by shoot fly in the first three weeks, or by stem borer later. Pull out those plants, and spray chlorantraniliprole into the whorls of the rest if fresh pinholes show, following the label.
    - Several small cobs at one joint, or plants with no cob, in maize follow failed pollination, crowding, drought or cold at silking. Nothing corrects it that season; use the right spacing and irrigate at tasselling next time.
    - {text: "Purple leaves on young maize usually mean too little phosphorus, often on acid or cold, wet soil. Mild cases grow out of it. Side-dress compound fertiliser or DAP early, and lime and manure the field before the next crop.", conditions: [Africa]}
    - {text: "Maize that is stunted and wilted in patches even on moist soil may have striga on its roots; look for small red or purple flowering weeds. Fine, broken yellow lines on the leaves mean streak virus, and even yellowing from the bottom up means too little nitrogen.", conditions: [Africa]}
    - {text: "Maize cobs with few or scattered grains were usually hit by drought or heat at silking, or had their silks eaten. Crowding and lack of nitrogen give small cobs with bare tips. Stagger planting dates and varieties so that one dry spell does not catch the whole crop.", conditions: [Africa]}
    - {text: "Maize that tassels while still short has been stressed by drought, hunger, crowding or late planting, or is a very early variety. The plants will grow no taller. Weed and conserve moisture to fill what cobs form.", conditions: [Africa]}
  yield:
    - {text: "In India, hybrid maize yields about 20–25 quintals per acre in kharif and 30–40 in rabi or spring with irrigation. Rainfed local varieties give 8–12.", conditions: [South Asia]}
    - {text: "Unfertilised smallholder maize in Africa gives about 1–2 tonnes a hectare. With hybrid seed, timely planting, fertiliser and weeding, 4–6 tonnes (80–120 bags of 50 kg) is realistic, and irrigated crops can pass 10.", conditions: [Africa]}
  spacing:
    - Space grain maize at 60–75 cm between rows and 20 cm between plants, one plant to a hill, for about 27,000–33,000 plants per acre.
    - {text: "In Malawi, plant maize on ridges 75 cm apart with one seed every 25 cm (the Sasakawa method), giving about 53,000 plants a hectare. In dry parts of southern Africa, aim for only 25,000–37,000 plants.", conditions: [Southern Africa]}
  pruning:
    - Do not cut the green tops or leaves of maize for fodder until the husks have dried, as the upper leaves fill the grain. Earth up the rows at knee height, and leave side shoots alone.
    - {text: There is no need to remove suckers from maize; they seldom lower yield. Do not strip green leaves or cut the tops for fodder until the grain is hard., conditions: [Africa]}
  ph: {text: "Maize that responds poorly to fertiliser on long-cropped sandy or red soil often suffers from acidity. Test the soil, and if the pH is below about 5.5 work in lime, commonly 0.5–2 tonnes a hectare, some months before planting.", conditions: [Africa]}
  reproduction: Corn reproduces by seed. Pollen from the tassel lands on the silks, and each fertilised silk makes one kernel. Because the husk keeps the kernels from scattering, the plant cannot survive without people.
  drought_tolerance: Maize is sensitive to drought, above all at flowering and as the crop fills.
  shade_tolerance: Maize does not tolerate shade, so grow it on open ground clear of trees.
  temperature: Corn (maize) needs a warm, sunny climate of about 20–30 °C, with four to five frost-free months and 500–800 mm of rain. The best conditions are deep, fertile, well-drained loam and moist summers, as in the US Corn Belt.
relations:
  companion_of: [common bean, squash]
