name: carrot
kind: crop
category: root
scientific_name: Daucus carota subsp. sativus
synonyms: [Daucus carota]
aliases: [gajar, गाजर, zanahoria, 胡萝卜]
facts:
  description:
    - Carrot is a cool-season plant grown for its sweet taproot.
    - Carrot seedlings have two very narrow, grass-like seed leaves followed by a ferny true leaf, and take two or three weeks to appear. Sprouts with round or heart-shaped leaves that come up sooner, all over the bed, are weeds.
    - The carrot we eat is the plant's taproot, coloured by beta-carotene; early carrots were purple and yellow. It is a biennial, and its seeds form on lacy white flower heads in the second year. The leaves are edible.
    - Baby carrots in bags are mostly long carrots cut and peeled by machine. Carrots supply vitamin A, which eyes need, but do not improve normal sight.
  family: Apiaceae
  sowing_depth: 0.5–1.5 cm
  seed_rate:
    - 4–8 kg/ha
    - 5–6 kg/ha (2–2.5 kg an acre) of carrot seed in rows, rising to 10–12 kg/ha (4–5 kg an acre) for closely sown desi carrots
  germination_time: 7–21 days
  germination_temperature: 10–28 °C
  plant_spacing: 5–8 cm
  row_spacing: 25–45 cm
  optimal_ph: {text: 5.8–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.2–8.7, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 3–30 °C, credit: FAO EcoCrop}
  time_to_harvest: 60–110 days from sowing
  crop_cycle: {text: 40–150 days, credit: FAO EcoCrop}
  crop_yield: 20–50 t/ha
  height: 0.3–0.5 m
  storage_temperature: 0–2 °C
  origin:
    - Carrot was domesticated in Central Asia.
    - The leading producers of carrot today are China and Uzbekistan.
    - California grows most of the fresh carrots in the United States, mainly around Bakersfield.
  uses:
    - Carrots are eaten raw, cooked or juiced.
    - Carrot tops are edible, in pesto or stock. Do not gather wild lookalikes, since poison hemlock has similar leaves.
  varieties:
    - Well-known carrots include Nantes, Danvers, Chantenay and Imperator, and the red Pusa Kesar and Pusa Rudhira.
    - {text: "In India, red tropical carrots include Pusa Rudhira, Pusa Kesar, Pusa Meghali and Hisar Gairic; Pusa Vrishti stands early heat, and Pusa Asita is black. Orange kinds include Nantes, Pusa Yamdagni and New Kuroda.", conditions: [South Asia]}
  planting_method:
    - Sow carrots directly in fine soil and keep the surface damp until they sprout; transplanting makes the roots fork.
    - Sow carrot directly in the field, never in a nursery, because transplanting forks the roots. Mix the seed with sand, sow 1–1.5 cm deep on ridges 30–45 cm apart and thin to 6–8 cm.
    - {text: "To grow carrot in India, sow red Asiatic kinds from August to October and orange kinds in October–November in the plains, or March–July in the hills. Use ridges of deep, loose, manured soil, keep them moist, thin and weed at a month, and pull at 90–110 days.", conditions: [South Asia]}
    - To grow carrots, sow direct 5 mm deep in loose, stone-free soil and keep the surface damp for the two or three weeks that they take to sprout. Thin to 5 cm (2 in), weed, water deeply and cover with mesh against carrot fly. Pull after 10–12 weeks.
  spacing:
    - Thin carrots to 5–8 cm apart when they are about 5 cm tall.
    - Thin carrots to 3–5 cm (1–2 in) when the tops are about 5 cm tall, snipping rather than pulling. Do it in the evening and remove the thinnings, as the smell draws carrot fly.
  planting_time:
    - Sow carrots from two to three weeks before the last frost until midsummer, or in autumn in hot climates.
    - {text: "In the north Indian plains, sow desi red carrot from late August to October and European orange carrot in October–November. In the hills sow from March to July; the Nilgiris grow it nearly all year.", conditions: [South Asia]}
  light: Carrots grow best in full sun but take light shade.
  water:
    - Give carrots about 25 mm of water a week; a soaking after drought splits the roots.
    - Keep the carrot seedbed constantly damp until the seedlings are up, then water deeply about once a week. Frequent light sprinkling gives short roots.
    - Irrigate a carrot field lightly straight after sowing and again in four or five days, then every 10–15 days in winter. Heavy watering after a dry spell cracks the roots.
  optimal_rainfall: {text: 600–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–4000 mm, credit: FAO EcoCrop}
  soil:
    - Carrots need deep, loose, stone-free soil; stones and fresh manure make them fork.
    - On clay or stony soil, grow short carrots such as Chantenay, or use a raised bed or deep pot of sifted soil and old compost. Avoid fresh manure, which makes roots fork.
    - For field preparation for carrot, plough 30 cm deep to a fine, stone-free tilth and form ridges or raised beds. Use only well-rotted manure, since fresh dung and clods cause forked roots.
  frost_tolerance: Carrots stand light frost, which sweetens the roots.
  fertilizer:
    - Carrots typically get 60–80 kg N, 40–60 kg P2O5 and 60–100 kg K2O per hectare; go by a soil test.
    - For nutrient management in carrot, mix 20–25 t/ha of fully rotted manure in well before sowing, with 30–40 kg N, 40–50 kg P2O5 and 60–80 kg K2O. Top-dress another 30–40 kg N after thinning. Fresh manure forks the roots and excess nitrogen splits them.
  harvest:
    - Pull carrots when their shoulders are 2–3 cm across, loosening the soil first.
    - Carrots are ready when the shoulder is about 2 cm (¾ in) across; scrape back the soil to see. Water before pulling, and twist off the tops to keep them crisp. One that has sent up a flower stalk is woody.
    - On farms carrots are harvested by a machine that loosens the soil, grips the tops between belts, lifts the roots and cuts off the leaves. They are then washed, cooled and graded.
  storage:
    - Cut the tops off carrots and keep them bagged in a fridge for a month, or in cold, damp sand for four to six months.
    - Carrots can stay in well-drained ground through winter under 20–30 cm of straw, and get sweeter with cold. Otherwise remove the tops and store them in damp sand or a bag in the fridge.
  pests:
    - The main pests of carrot are carrot fly, aphids, wireworms and root-knot nematodes.
    - Carrot tops eaten to stubs are usually the work of rabbits, groundhogs or deer; vanished seedlings, of slugs; and stripped stalks, of caterpillars. Fence or net the bed. The tops regrow if the crown is intact.
    - A green caterpillar with black and yellow bands on carrots is a swallowtail butterfly larva. One or two do little harm to the roots, so leave them or move them to spare dill or parsley.
    - Rusty tunnels in carrots are made by carrot fly maggots. Trim and eat the rest. Prevent them with fine mesh from sowing and a fresh site each year.
    - For pest control in garden carrots, cover the row with fine mesh from sowing against carrot fly, guard seedlings from slugs, and fence out rabbits. Rotate, and lift the crop promptly where wireworms or voles occur.
  diseases:
    - The main diseases of carrot are leaf blights, cavity spot, powdery mildew and soft rot.
    - For leaf blight in a carrot field, use treated seed, thin the crop and spray mancozeb when brown-edged spots appear; use sulphur for powdery mildew, following the label. Grow on ridges to avoid root rot.
    - Fluffy mould in a carrot bed is harmless if it is only on the soil or mulch; give more air and less water. Cottony growth on the crowns with soft rot is white mould, so remove those plants and the soil round them.
  weeds:
    - Weed carrots early and often, as the seedlings are slow.
    - For weed control in carrot or radish fields, use a stale seedbed and hand-weed at about three and six weeks. In carrot, pendimethalin straight after sowing also works where approved, following the label.
  toxicity: Carrot roots and tops are edible and safe for pets.
  lifespan: Carrot is a biennial that flowers in its second year.
  container:
    - Grow carrots in pots at least 30 cm deep, or 20 cm for short kinds.
    - Grow carrots in a pot at least 30 cm deep, or 20 cm for round and stump-rooted kinds such as Paris Market and Chantenay. Use fine potting mix and thin to 4–5 cm.
  propagation:
    - Propagate carrot from seed sown where it is to grow, as transplants fork.
    - A carrot top will regrow leaves and flowers but never a new root to eat. Stand the top 2–3 cm in a saucer of water until it sprouts, then pot it with the crown showing, in a bright place.
    - To save carrot seed, overwinter several roots and let them flower in their second summer, then dry the brown heads. They cross with wild carrot, and hybrids do not come true.
  companions: Onions and leeks are traditional companions for carrots; leave three years between carrots, parsnips or celery.
  pollination:
    - Carrot needs no pollination for its roots; insects pollinate the second-year flowers if you want seed.
    - Small beetles, flies and wasps on carrot flowers are mostly feeding on pollen and nectar, and pollinate them as they go. Leave them unless the heads are being chewed or webbed.
  symptoms:
    - Wimpy, leggy carrot seedlings, especially indoors, need much more light. They are naturally fine and grassy at first. Thin them, firm a little soil round the stems and move them outdoors or under a close grow light, in a pot 25–30 cm deep.
    - The thin brownish or pink part below a carrot seedling's leaves is stem, which becomes the top of the root. If it stands above the soil, draw soil up to just below the leaves. Covering the shoulders later also stops them turning green.
    - Forked, twisted or stubby carrots come from stones, hard soil, fresh manure, crowding or transplanting, and are fine to eat. Big tops with tiny roots mean crowding, shade or too much nitrogen.
    - Carrot seeds fail to come up mainly because the surface dried or crusted, or they were sown deep or were old. Cover the row with a board or damp burlap, checking daily, and allow three weeks.
    - A carrot that flowers has bolted, after cold or in its second year, and its root is woody. Pull it, or leave the flowers for helpful insects.
    - Carrots split when heavy water follows drought, and turn bitter in heat or when their shoulders green. Water evenly, cover the shoulders and grow them to mature in cool weather.
    - When carrot tops look wrong, red or bronze leaves suggest carrot fly or cold, brown edges are leaf blight, and yellow, bunched growth with hairy roots is aster yellows. Pull one to check, remove diseased plants and thin the rest.
    - Hairy carrots, covered in fine roots, come from too much nitrogen, waterlogging or being left too long. They are fine scrubbed. Knots on the roots mean nematodes.
    - Yellowing carrot leaves come from waterlogging, too little nitrogen or leaf blight. Drain and top-dress lightly; if leaf edges have brown spots, spray mancozeb, following the label. Knotted, forked roots mean nematodes.
  transplanting: "Carrots should not be transplanted: the seedlings often die, and survivors fork. Sow them where they are to grow. If seed has been washed or spilt into a clump, thin with scissors and resow the gaps."
  yield: Desi carrot yields about 25–30 t/ha and European kinds 15–25 t/ha. Irrigate lightly the day before digging, then wash and grade the roots.
  reproduction: Carrots reproduce by seed, which is not in the root. A carrot left in the ground flowers in its second summer, and the flat white heads, pollinated by insects, ripen thousands of seeds.
  drought_tolerance: Carrot is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Carrot tolerates light shade, though the crop is smaller and later than in full sun.
  temperature: Carrots grow best in a cool climate, about 16–21 °C, in deep, loose, stone-free soil with steady moisture. Heat gives short, pale, strong-tasting roots.
relations:
  companion_of: [onion, leek, radish]
