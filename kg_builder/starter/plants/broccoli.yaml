name: broccoli
kind: crop
category: vegetable
scientific_name: Brassica oleracea var. italica
aliases: [calabrese, brocoli, ब्रोकली, brócoli, 西兰花, brokali, borccoli, brocolli]
facts:
  description:
    - Broccoli is a cool-season vegetable grown for its heads of green flower buds.
    - The part of broccoli we eat is the unopened flower buds and their stalks. It is the same species as cabbage, cauliflower, kale and Brussels sprouts, all bred from wild cabbage.
  optimal_rainfall: {text: 900–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 350–2000 mm, credit: FAO EcoCrop}
  seed_rate: 0.3–0.5 kg/ha
  plant_spacing: 35–60 cm
  row_spacing: 45–75 cm
  optimal_ph: {text: 6–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 3–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 55–100 days from transplanting
  crop_cycle: {text: 80–120 days, credit: FAO EcoCrop}
  crop_yield: 10–20 t/ha
  height: 0.5–0.9 m
  origin:
    - Broccoli comes from Italy.
    - The leading producers of broccoli today are China, India and the United States.
    - California grows about 90% of the broccoli in the United States, and Arizona much of the rest.
  uses:
    - Broccoli heads, stems and leaves are eaten raw or cooked.
    - Broccoli leaves, peeled stalks and yellow flowers are all edible. Cook the leaves like collards, but take only a few until the main head is cut.
    - Broccoli has about 34 calories and 2.8 g of protein per 100 g, more vitamin C than an orange, and plenty of vitamin K and folate.
  varieties:
    - Well-known broccolis include Green Magic, Waltham 29, De Cicco, Purple Sprouting and Palam Samridhi.
    - {text: "Broccoli varieties for India include Palam Samridhi, Pusa KTS-1 and Punjab Broccoli 1, and the hybrids Green Magic and Fiesta.", conditions: [South Asia]}
    - Heading broccoli (calabrese) gives one large head in about three months. Purple sprouting broccoli is sown in spring and crops the next spring. Broccolini and broccoli raab give only small shoots, which is normal.
  planting_method:
    - Raise broccoli in trays and transplant it firmly at four to six weeks old.
    - {text: "To grow broccoli in India, sow 400–500 g/ha of seed in a nursery in September–October and transplant after a month at 45–60 cm. Give 20 t/ha of manure and about 120:80:60 kg/ha NPK, earth up and water every 10 days. Cut heads at 60–90 days, before the buds open.", conditions: [South Asia]}
    - To grow broccoli, start seed five or six weeks before planting and set out 45 cm (18 in) apart in rich soil, in early spring or late summer, so that it heads in cool weather. Water steadily, feed with nitrogen after three weeks, and net against caterpillars.
    - To grow broccoli in a greenhouse, transplant four-week-old seedlings 45 cm apart on manured raised beds. Ventilate to keep it near 15–22 °C, since heat loosens the heads, water by drip and top-dress nitrogen twice. Cut tight heads 60–90 days after planting.
    - To grow broccoli sprouts for eating, soak seed sold for sprouting overnight, then rinse and drain two or three times a day for four or five days. Low kitchen light is fine; cover the jar with mesh, never a tight lid. Discard slimy or smelly batches. Raw sprouts can carry salmonella, so cook them for young children and anyone pregnant, elderly or with weak immunity.
  planting_time: Plant broccoli two to three weeks before the last frost, or in late summer or rabi.
  temperature: Broccoli bolts or makes loose heads when days stay above about 27 °C.
  frost_tolerance:
    - Established broccoli stands about -4 °C.
    - Hardened broccoli plants stand frost to about -3 °C (26 °F), though heads can be damaged. Cover young transplants in a long cold spell, which can make them head prematurely.
  fertilizer:
    - Broccoli typically gets 120–150 kg N, 60–80 kg P2O5 and 60 kg K2O per hectare; go by a soil test.
    - A broccoli crop needs about 20 t of farmyard manure, 120 kg N, 80 kg P2O5 and 60 kg K2O per hectare. Apply half the nitrogen at planting and the rest at 30 days and as heads start. Boron prevents hollow stem.
    - Broccoli is a heavy feeder. Plant it in composted soil, side-dress with nitrogen three or four weeks later, and again after cutting the main head to bring on side shoots.
  harvest:
    - Cut broccoli while the buds are tight, before any yellow shows, and leave the plant to make side shoots.
    - Broccoli is ready when the head is firm with tight green buds, usually 10–18 cm (4–7 in) across. Cut at once, whatever its size, if the buds loosen or show yellow. Leave the plant, as side shoots follow for weeks.
    - Broccoli that survived the winter is good to eat. Cut the heads and shoots while in bud, every few days, and use the young leaves too. It will flower as the weather warms, so then replace it.
  storage:
    - Broccoli keeps about a week in a fridge and freezes well after blanching.
    - Keep fresh broccoli unwashed in a loose bag in the fridge for up to a week. For longer, soak it in salted water to drive out caterpillars, blanch the florets for three minutes, chill in iced water and freeze for up to a year.
  container:
    - Grow one broccoli plant in a pot of about 20 litres.
    - Grow one broccoli plant in a pot at least 30 cm wide and deep. Keep it cool and evenly moist and feed fortnightly, as cramped or dry plants make tiny heads.
  toxicity: Broccoli is safe for people, but large amounts upset dogs and can cause bloat and anaemia in cattle and sheep.
  light: Broccoli needs full sun, at least six hours a day, and makes small heads in shade.
  water: Water broccoli at the base with about 25–40 mm a week, above all while the heads form.
  soil: Broccoli grows best in firm, fertile, well-drained loam with plenty of compost.
  lifespan:
    - Broccoli is grown as an annual, though sprouting kinds stand through winter and crop in spring.
    - Broccoli does not regrow its main head, but gives small side shoots for a month or two if kept picked and watered. Pull it once these turn thin and flower at once.
  propagation:
    - Propagate broccoli from seed.
    - Broccoli sprouting seeds will grow into full plants, but are not selected for heads and usually give small, loose ones with edible leaves and shoots. Buy a named variety for proper heads.
    - Broccoli seed takes about six to ten weeks from flowering to ripen. It is ready when the pods are tan and dry and the seeds dark. To free the bed sooner, cut the stalks as the first pods brown and dry them in a paper bag.
  diseases:
    - For disease control in broccoli, use treated seed, well-drained beds and a three-year break from cole crops. Remove diseased leaves, and spray copper oxychloride for black rot and head rot or mancozeb for downy mildew and leaf spot, following the label. Lime against clubroot.
    - For disease control in garden broccoli, rotate brassicas over three or four years, lime acid soil against clubroot, space for airflow and keep water off the heads. Clear the stumps after harvest.
  symptoms:
    - Broccoli heads that stretch, turn yellow or open into flowers are bolting, from heat, stress or age. They are still edible, flowers and all, though stronger tasting. Cut the head now to encourage side shoots, and time the next crop for cooler weather.
    - "Tiny, loose or scraggly broccoli heads come from stress: rootbound transplants, cold snaps, hunger, drought or heat, including heat trapped under row covers. Clipping a small head gives side shoots, not a bigger one. Use young plants, feed and water well, and use mesh in warm weather."
    - "When broccoli plants look poor, yellow or purple lower leaves mean cold or hunger, holes mean caterpillars or slugs, and wilting in moist soil means root maggots or clubroot. If the centre is green they can be saved: feed with nitrogen, water evenly and cover with mesh."
    - Leggy broccoli seedlings can be saved by repotting them with the stem buried up to the seed leaves and giving strong light at 13–18 °C (55–65 °F). If they are thread-thin and cannot stand, start over.
    - Broccoli with big leaves but no head usually just needs time, as heads come 55–85 days after planting. Heat, crowding or a damaged growing tip can prevent them. Purple sprouting kinds do not crop until after winter.
    - A purple tinge on broccoli heads comes from cold or sun and is harmless. Brown, soft, smelly patches are head rot from water sitting on them; cut those heads off. Hollow stems come from fast growth and are edible.
  transplanting: "Separate crowded broccoli seedlings by the time they have one or two true leaves, and plant out at four or five. Larger ones in small boxes can still be moved: water well, lift with all their soil and plant firmly, a little deeper. Spare seedlings can be eaten."
  pests:
    - "Little bugs on broccoli are very common: grey clusters are cabbage aphids and green worms are cabbage caterpillars. Holes in seedlings with slime are from slugs. Hose or pick them off, use insecticidal soap, Bt or iron phosphate as fits, following the label, and cover with mesh."
    - For pest control in a broccoli field, pick off caterpillar eggs and spray Bt or spinosad on young larvae, and neem or soap on aphids, before the heads form, following the label. Insects inside a head are hard to remove.
    - For pest control in broccoli, cover it with insect mesh from planting and fit stem collars against root fly. Pick off caterpillars or use Bt, following the label, and soak cut heads in salted water.
  spacing: Give broccoli 45 cm (18 in) each way for large heads; at 30 cm the heads are smaller. Keep one seedling to a spot.
  yield: A broccoli crop yields about 10–15 t/ha. Cut the main head with 15 cm of stem and cool it at once, as it yellows within two or three days in warmth; side shoots follow.
  drought_tolerance: Broccoli is sensitive to drought and needs steady moisture to crop well.
  reproduction: Broccoli seeds come from the head. Left uncut, the green buds open into yellow flowers, which bees cross-pollinate, and these form thin pods of round seeds.
relations:
  is_a: [brassica]
