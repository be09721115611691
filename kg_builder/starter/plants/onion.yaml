name: onion
kind: crop
category: vegetable
scientific_name: Allium cepa
aliases: [pyaz, pyaj, piyaz, kanda, vengayam, red onion, प्याज, cebolla, 洋葱, onian, onin, piyaj, kitunguu, vitunguu, hanyanisi, anyezi, albasa, alubosa]
facts:
  description:
    - Onion is a cool-season plant grown for its pungent, layered bulb.
    - Wild onion and wild garlic weeds have thin, grassy leaves in spreading clumps, small bulbs, and little flower heads often packed with bulbils. Ornamental alliums mostly have broad strap leaves, large bulbs and showy globes, and stay where planted. Both smell of onion.
    - As an onion grows, its thin, fibrous roots spread from the flat base of the bulb into the top 30 cm of soil, anchoring it and taking up water and nutrients. They die back as it ripens. The bulb is not a root but swollen leaf bases.
    - Onions make you cry because cutting them releases a sulphur gas that irritates the eyes. Chilling them and using a sharp knife lessens it. Onion seeds form in a round flower head in the second year.
    - "To tell the alliums apart, look at the leaves: onions, shallots and chives have hollow, round ones, while garlic and leeks have flat ones. Shallots grow in clusters, and green onions have a straight white stem with little bulb."
    - An onion is a bulb, an underground shoot and not a root. The layers we eat are swollen leaf bases that store food, attached to a flat stem called the basal plate.
    - An onion plant is a monocot with hollow, parallel-veined leaves and fibrous roots. Its true stem is the small, flat disc at the base of the bulb.
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 12–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 4–30 °C, credit: FAO EcoCrop}
  sowing_depth: 1–1.5 cm for seed
  seed_rate:
    - 7–10 kg/ha for a transplanted crop
    - 8–10 kg/ha (3–4 kg an acre) of onion seed for a nursery, or 1,000–1,500 kg/ha of small bulbs for a crop from sets
  germination_time: 7–14 days
  germination_temperature: 10–28 °C
  plant_spacing: 8–12 cm
  row_spacing: 15–30 cm
  time_to_harvest: 90–150 days from transplanting
  crop_cycle: {text: 85–175 days, credit: FAO EcoCrop}
  crop_yield: 15–50 t/ha
  height: 0.3–0.6 m
  storage_life: 1–8 months, with pungent kinds keeping longest
  origin:
    - Onion probably comes from Central Asia.
    - The leading producers of onion today are China and India.
    - Maharashtra is the largest onion-producing state in India, centred on Nashik, followed by Madhya Pradesh. California, Washington, Oregon and Idaho lead in the United States.
  uses:
    - Onions are eaten raw, cooked, pickled or dried.
    - Onions have about 40 calories per 100 g and supply vitamin C, fibre and the antioxidant quercetin.
  varieties:
    - Choose long-day onions for high latitudes, short-day kinds for the tropics and subtropics, and intermediate kinds between.
    - Indian onions include Agrifound Dark Red, N-53 and Bhima Super for kharif, and Agrifound Light Red and Bhima Shakti for rabi.
    - {text: "Good rabi onion varieties in India are Agrifound Light Red, NHRDF Red, Pusa Red, Pusa Madhavi, Hisar-2, Bhima Shakti and Bhima Kiran. For kharif choose Agrifound Dark Red, N-53, Bhima Super, Bhima Dark Red or Baswant 780. Pusa White Round suits drying.", conditions: [South Asia]}
    - {text: "In Maharashtra, India, grow Phule Samarth, Baswant 780 or Bhima Super onion in kharif and late kharif, and N-2-4-1 or Bhima Kiran in rabi for storage. In the south, Arka Kalyan suits kharif and Arka Niketan rabi.", conditions: [South Asia]}
    - {text: "Grow short-day onions in tropical Africa, such as Red Creole, Bombay Red, Texas Grano or Violet de Galmi. Pungent red kinds store longest; long-day European varieties make leaves but no bulbs.", conditions: [Africa]}
  planting_method:
    - Transplant onion seedlings at six to eight weeks old, or push in sets with their tips just showing.
    - For seed treatment of onion, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - {text: "To grow onion as a field crop in India, raise 8–10 kg/ha of seed in a nursery and transplant at six to eight weeks, 15 × 10 cm apart. Give 20 t/ha of manure and 100:50:50 kg/ha NPK with sulphur. Weed early, irrigate lightly and often, and lift when half the tops fall.", conditions: [South Asia]}
    - To grow onions in a garden, plant sets or seedlings in early spring, 10 cm (4 in) apart and shallowly, in full sun. Choose a variety for your day length. Weed, water and feed until the bulbs swell, and lift when the tops fall over.
    - For an onion nursery, sow treated seed in lines 5 cm apart on raised, manured beds and cover with fine compost and straw. Water with a rose can and hand-weed. Use fresh seed, since it loses vigour within a year.
    - Plant onion sets pointed end up, with the tip just showing or 2 cm deep. Each makes one onion. Choose small sets, under 2 cm wide, as large ones bolt, and net them until rooted since birds pull them out.
    - {text: "To grow kharif onion from sets in north India, sow Agrifound Dark Red or N-53 thickly in late January–March, lift the small bulbs in early summer and store them airily. Plant them on ridges in August for harvest in November–December.", conditions: [South Asia]}
  planting_time:
    - Plant onions in early spring, or in autumn where winters are mild; in India they are kharif, late kharif and rabi crops.
    - {text: "In India, sow the rabi onion nursery in October–November and transplant in December–January. Sow kharif onion in May–June to transplant in July–August, and late kharif in August–September.", conditions: [South Asia]}
    - {text: "In Zimbabwe, Zambia and Malawi, sow short-day onions from February to April and transplant six to eight weeks later. They bulb in the dry months and are lifted from August to October.", conditions: [Southern Africa]}
    - {text: "In northern Nigeria, Niger and Ghana, sow onion nurseries in September–October and transplant in November–December under irrigation, for harvest in March–April.", conditions: [West Africa]}
  light: Onions need full sun, and day length tells them when to form bulbs.
  water:
    - Give onions about 25 mm of water a week, especially as bulbs swell, and stop 10–15 days before harvest.
    - Irrigate field onion at transplanting, again after three days, then every 10–12 days in winter and every 5–7 days in hot weather. Keep it light and regular, and stop 10–15 days before harvest.
  optimal_rainfall: {text: 350–600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2800 mm, credit: FAO EcoCrop}
  frost_tolerance:
    - Onions stand moderate frost, but a long cold spell can make large seedlings bolt.
    - Onion sets and hardened seedlings stand frost and snow to about -6 °C (20 °F). Tips may whiten but the plants grow on.
  fertilizer:
    - Onions typically get 100–120 kg N, 40–60 kg P2O5, 50–80 kg K2O and 30 kg sulphur per hectare; go by a soil test.
    - Split the nitrogen for onions between planting, 30 and 45 days, and stop once the bulbs swell.
    - For onion, apply 20 t of farmyard manure, 50 kg P2O5, 50 kg K2O, 30 kg sulphur and half of 100 kg N per hectare at transplanting. Top-dress the remaining nitrogen at 30 and 45 days. Later nitrogen gives thick necks and bulbs that store badly.
    - To improve growth and bulb size in onion, keep it weed-free, irrigate lightly every 7–10 days, top-dress urea at 30 and 45 days and control thrips. Foliar 19:19:19 helps early growth, and micronutrients and potassium sulphate help as bulbs swell.
    - Feed garden onions with nitrogen every two or three weeks while they are making leaves, and stop when the bulbs start to swell. Late feeding gives thick necks that store badly.
    - {text: "Per acre in north India, onion needs about 8–10 t of farmyard manure, 90–110 kg urea, 125 kg single superphosphate and 20–35 kg muriate of potash. Apply half the urea at transplanting and the rest at 30 and 45 days.", conditions: [South Asia]}
    - {text: Give onions rotted manure and about 50–60 g of compound fertiliser per square metre before transplanting at 20–30 × 8–10 cm. Top-dress about 10–15 g of AN or CAN per square metre at three and six weeks. Late nitrogen gives thick necks that store badly., conditions: [Africa]}
  pruning:
    - Cut off onion flower stalks and use those bulbs first, as they will not keep.
    - Floppy onion seedlings can be trimmed to 8–10 cm (3–4 in) and given stronger light. Do not cut the leaves of onions in the garden, as each leaf feeds a layer of the bulb.
  harvest:
    - Lift onions in dry weather when half or more of the tops have fallen over.
    - An onion regrown from scraps can be cut for greens once they are 15 cm tall. Any bulb is ready when the tops yellow and fall, after three or four months, but it will be small. Pull it sooner if a flower stalk appears.
    - Garden onions are ready when most tops have fallen over by themselves; do not bend them. Lift and dry them somewhere airy for two or three weeks until the necks are papery. They can be eaten fresh at any size.
    - Harvest rabi onion about a week after half the tops have fallen. Kharif onion tops often stay upright, so lift when bulbs are full-coloured and leaves yellow. Cure in rows with the leaves covering the bulbs, then in shade.
    - On farms onions are harvested by undercutting the roots and leaving the bulbs in rows to dry. Machines then lift and top them, and they are cured in warm air until the necks are dry.
  storage:
    - Cure onions in airy shade for two to three weeks until the necks are dry, then keep them dry and well ventilated.
    - To reduce rotting and sprouting in stored onion, stop irrigating two weeks before lifting, cure in shade and cut the tops leaving 2–3 cm of neck. Store only thin-necked, sound bulbs in shallow layers on a slatted floor in an airy shed.
    - Keep onion sets cool, dry and airy in a net or paper bag until planting, never in plastic. Discard soft or mouldy ones. Sprouted sets still grow if planted soon.
    - {text: "Stop watering onions when about half the tops have fallen, and lift them one to two weeks later. Cure them in airy shade until the necks are papery, then store on slatted racks or hang them in bunches, never in closed bags.", conditions: [Africa]}
  diseases:
    - The main diseases of onion are purple blotch, stemphylium blight, downy mildew, basal rot, white rot and neck rot.
    - For disease control in onion, treat seed with Trichoderma, use raised beds and rotate. Spray mancozeb, alternating with tebuconazole or difenoconazole and adding a sticker, for purple blotch and Stemphylium blight, following the label. Remove plants with basal rot.
    - For basal rot in onion or garlic, where leaves yellow and the base softens with white mould, remove affected plants and avoid waterlogging. Dip seedlings in Trichoderma or carbendazim before planting, following the label. Rotate for three years.
    - For disease control in garden onions, use clean sets, rotate for four years, space and weed for airflow and keep the leaves dry. Remove plants with grey mildew or white root mould, and cure bulbs fully.
  pollination: Onion seed crops are pollinated by bees and flies.
  lifespan: Onion is a biennial grown as an annual.
  container:
    - Grow onions 8–10 cm apart in containers at least 25 cm deep.
    - Onions grow in containers 20–25 cm deep, 8–10 cm apart, in full sun. They are shallow-rooted, so water often and feed until the bulbs swell.
  toxicity:
    - Onion is safe for people but, raw, cooked or dried, is poisonous to dogs and cats, and in quantity to horses and cattle.
    - Wild onions and wild garlic smell strongly of onion in every part and are edible, but poisonous lookalikes such as death camas, star-of-Bethlehem and daffodil grow in the same places, and the smell lingers on fingers. Eat them only if positively identified, from unsprayed ground.
  soil:
    - Onion grows best in loose, fertile, well-drained sandy loam or loam that does not crust.
    - For field preparation for onion, plough three or four times to a fine tilth and mix in 20–25 tonnes of farmyard manure per hectare. Make flat beds for rabi, and raised beds or ridges for the rainy season.
  propagation:
    - Propagate onion from seed, transplants or small bulbs called sets.
    - A sprouted kitchen onion can be planted, but gives green tops and a flower rather than new big bulbs. Peel it down, separate the inner shoots, each with some root base, and plant them 10 cm apart; some make small onions. The green shoots are edible if the bulb is not mouldy.
    - {text: "To produce onion seed in India, plant medium, true-to-type bulbs at 45–60 × 30 cm in October–November, well away from other varieties. Keep bees for pollination, and cut the umbels when black seed begins to show.", conditions: [South Asia]}
    - The root end of an onion, cut about 2–3 cm thick, will regrow if dried for a day and planted just under moist soil. It makes one to three shoots for greens, and sometimes small bulbs.
    - Onions can be grown from seed, transplants or sets. Sets are easiest but bolt more; seed, sown indoors 10–12 weeks before planting, gives the widest choice and the best keepers.
    - To save onion seed, replant a few good bulbs in spring, stake the flowers and cut the heads when black seeds show. Use the seed within a year or two.
  symptoms:
    - Yellowing and neck fall in onion is normal ripening when bulbs are full-sized, so stop watering and lift them. In a young crop it points to thrips (silver streaks), purple blotch, or basal rot and maggots (plants pull up easily). Drain the soil and spray mancozeb or a thrips insecticide as needed, following the label.
    - Drying leaf tips in onion usually come from thrips, Stemphylium blight or purple blotch, or from dry or salty soil. Look inside the leaf folds for thrips. Irrigate regularly and spray mancozeb, with spinosad if thrips are present, adding a sticker and following the label.
    - Twisted, curling onion leaves with long necks in the rains are twister disease (anthracnose). Grow on raised beds, drain well, remove affected plants and spray mancozeb or hexaconazole, following the label.
    - Bolting in field onion comes from cold spells on over-aged or early-planted seedlings, and split bulbs from wide spacing, excess nitrogen or uneven water. Transplant six- to eight-week seedlings on time, and snap off flower stalks as they appear.
    - Yellow, withering tips on onions come from uneven watering, too little nitrogen, cold or thrips, and are normal as bulbs mature. Water evenly, feed until bulbing and look for silvery streaks. Plants with a firm base and green centre will live; soft ones have rot or maggots.
    - "Onions that taste harsh or bitter are not unripe: strength comes from variety, heat, drought, bolting and sulphur-rich soil. Cure them for two weeks, cook them or soak slices in cold water. Grow sweet varieties with steady water."
    - An onion with a thick stalk topped by a pointed bud has bolted, usually after a cold spell or from large sets. Snapping off the bud will not restart the bulb. Pull and use it soon, as it will not store.
    - Onions that stay small or never bulb were planted late, crowded, shaded or weedy, or are the wrong type. Long-day kinds suit the northern United States, Canada and Britain, and short-day kinds the southern states.
    - Onion bulbs naturally swell on top of the soil, so do not cover them. Earthing up encourages neck rot and does not make them bigger.
    - Onion tops that fall over in mid to late summer show that the bulbs are mature. If they are flattened earlier by wind or animals, leave them; new leaves often come from the centre.
    - Onion seedlings come up as a folded loop and then straighten, often carrying the black seed on the tip. This is normal, so do not pull the loop free.
    - Onions that go soft in the ground or in store have neck rot, white rot or maggots. Remove them, stop watering when tops fall, and cure the rest thoroughly. Fluffy white mould at the roots means no onions there for many years.
    - Black, sooty powder under an onion's skin is black mould. Peel and rinse it off a firm bulb and use it; discard soft ones. Store onions cool, dry and airy.
    - Onion seedlings dying or yellowing in the nursery usually have damping off from wet, crowded beds, or thrips. Use raised beds, water lightly, and drench with captan or copper oxychloride, following the label.
    - Onion tops that bend over at the neck near harvest are normal and show that the bulbs are mature. Earlier on, leaves broken by wind or their own weight do little harm if the neck is firm. Leave them, ease off nitrogen, and do not bend tops on purpose.
  weeds: For weed control in onion or garlic, apply pendimethalin or oxyfluorfen at planting on moist soil, then hand-weed at 40–45 days. Quizalofop controls grasses that come later. Use herbicides following the label.
  yield: {text: "In India, rabi onion yields about 25–35 t/ha (100–140 quintals an acre) and kharif onion 15–20 t/ha.", conditions: [South Asia]}
  spacing: Clumps of onion seedlings separate easily in water. Plant them singly 10 cm apart for large bulbs, or in groups of three or four, 25 cm apart, for medium ones.
  pests:
    - For pest control in garden onions, cover the bed with insect mesh against onion maggot and allium leaf miner, rotate yearly, and hose off thrips and aphids. Pull and bin wilting plants.
    - "For pest control in an onion field, thrips matter most: use blue traps, a maize border and neem, then spinosad or fipronil with a sticker, following the label. Pick off caterpillars and uproot plants with maggots."
    - Nematodes in onion cause stunted patches with small root galls or swollen, split bulbs. Raise seedlings in solarised beds, work in neem cake and rotate with cereals or marigold.
  reproduction: "Onions are biennials: they make a bulb in the first year, then flower in the second and set black seed after insects pollinate them. Shallots and multiplier onions also reproduce by dividing."
  companions: After onions or garlic, plant beans, peas, cabbage, carrots, tomatoes or salad greens. Keep onions, garlic and leeks off that ground for three or four years, to avoid white rot.
  drought_tolerance: Onion is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Onion does not tolerate shade, and crops poorly with less than six hours of sun.
  temperature: Onions need a mild climate, with cool weather of about 13–24 °C for leaf growth and then warm, dry weather to ripen the bulbs. Day length triggers bulbing, so the variety must suit the latitude.
relations:
  is_a: [allium]
  companion_of: [carrot, beet, lettuce]
