name: coconut
kind: crop
category: plantation
scientific_name: Cocos nucifera
aliases: [coconut palm, coconut tree, nariyal, thengu, नारियल, cocotero, 椰子, cocount, cocconut, thennai, cocnut, coconet]
facts:
  description:
    - Coconut is a tall tropical palm that bears large, fibrous nuts all year.
    - The husk of a coconut is the thick, fibrous layer (mesocarp) between the outer skin and the hard shell. It cushions the seed and lets it float. Its fibre, coir, is made into rope, mats, brushes and potting mix.
    - A coconut is botanically a drupe, not a true nut. Its white flesh and water are food for the embryo, which sprouts through one of the three eyes. Coconut milk is pressed from grated flesh, and copra is the dried flesh.
    - The coconut palm is a monocot with fibrous roots and one unbranched trunk, up to 25–30 m tall, that has no growth rings. It is called the tree of life, or kalpavriksha, because every part is used.
  family: Arecaceae
  germination_time: 60–150 days
  plant_spacing: 750–900 cm
  optimal_ph: {text: 5–8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.7, credit: FAO EcoCrop}
  optimal_temperature: {text: 22–34 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 14–38 °C, credit: FAO EcoCrop}
  time_to_bearing:
    - 5–8 years for tall kinds
    - 3–4 years for dwarfs and hybrids
  time_to_harvest: 11–12 months from flowering for ripe nuts
  height: 15–30 m for tall kinds
  longevity: 60–80 years for tall kinds
  origin:
    - Coconut comes from the coasts and islands of tropical Asia and the western Pacific.
    - Most of the world's coconut crop is grown in Indonesia, the Philippines and India.
    - Kerala, Karnataka and Tamil Nadu grow most of India's coconuts. In the United States coconut palms grow outdoors only in Hawaii, south Florida and the tropical territories.
  uses:
    - Coconut gives water, kernel, oil, coir, thatch and timber.
    - To compost coir pith, layer it with a little urea or poultry manure and Pleurotus spawn in a shaded heap, and keep it moist. It is ready in one to two months, when dark and shrunken.
    - Coconut water is the clear liquid inside a young nut, with about 20 calories per 100 ml and plenty of potassium. Coconut milk is squeezed from the grated mature flesh and is high in saturated fat.
    - Coconut oil is pressed from copra, the dried flesh, or for virgin oil from fresh flesh. The oil is over 80% saturated fat and turns solid below about 24 °C.
  varieties:
    - Indian coconuts include West Coast Tall, East Coast Tall, Chowghat Orange Dwarf and tall-by-dwarf hybrids.
    - {text: "Coconut varieties in India include the talls West Coast Tall, East Coast Tall, Tiptur Tall and Chandra Kalpa, for copra and oil. Chowghat Orange Dwarf and Malayan Yellow Dwarf suit tender nuts. The hybrids Chandra Sankara, Kera Sankara and VHC 3 bear early but need irrigation.", conditions: [South Asia]}
    - {text: "For tender coconut water in India, plant Chowghat Orange Dwarf, Kalpa Jyothi, Kalpa Surya or Gangabondam. Dwarfs bear in three to four years but need irrigation and are more prone to red palm weevil.", conditions: [South Asia]}
  planting_method:
    - Plant sturdy coconut seedlings 9–12 months old in pits about 1 m wide and deep, part-filled with topsoil and manure.
    - To grow coconut, plant 9–12-month-old seedlings 7.5 m apart (about 175 a hectare) in 1 m pits at the start of the rains. Shade and water them for two summers. Manure twice a year in a 1.8 m basin, mulch with husks, irrigate in dry months and clean the crown yearly.
    - To root-feed a coconut palm, dig out a live, pencil-thick root about 1 m from the trunk, cut it on a slant and tie it into a small bag of the tonic or solution. Harvest the nuts first if using a pesticide, and observe its label's waiting period.
    - To care for coconut seedlings, shade and water them twice a week for two summers, clear soil washed into the pit and keep it drained. Put neem cake and sand in the leaf axils against rhinoceros beetle, and start fertiliser three months after planting.
    - To replace old coconut palms, underplant seedlings between the rows and fell the poorest palms at once, then the rest over five or six years. Remove the logs and stumps, which breed beetles.
  planting_time:
    - Plant coconut at the start of the rains, or after them on land that floods.
    - {text: "In Kerala and coastal India, plant coconut in May–June with the first rains, or in September on land that floods. In Tamil Nadu plant in June–July or December–January with irrigation.", conditions: [South Asia]}
  light: Coconut needs full sun.
  water:
    - In dry weather, give a coconut palm about 200 litres every four or five days, or 30–60 litres a day by drip.
    - To carry coconut through drought, mulch the basins with fronds or coir pith, bury husks in trenches between rows and use drip irrigation. Shade young palms and whitewash their trunks.
    - For drip irrigation of coconut, place four drippers in mulched pits about 1 m from the trunk. Give about 30–45 litres a palm daily in humid coastal areas and 65–100 litres in hot, dry ones.
  optimal_rainfall: {text: 1200–2400 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 650–4000 mm, credit: FAO EcoCrop}
  soil: Coconut likes deep, well-drained sandy loam, laterite or alluvial soil and tolerates salt.
  frost_tolerance: Coconut is damaged below about 5 °C and killed by frost.
  fertilizer:
    - An adult coconut palm typically gets 500 g N, 320 g P2O5 and 1200 g K2O a year in two splits, with 25–50 kg of manure; go by a soil test.
    - For a bearing coconut palm, five years old or more, give each year 50 kg of farmyard manure, 1.3 kg urea, 2 kg superphosphate and 2 kg muriate of potash. Apply it in two splits, at the start and end of the rains, in a moist basin 1.8 m from the trunk. A ten-year-old palm gets the same.
    - For young coconut palms, give a quarter of the adult fertiliser in the first year after planting, half in the second, three-quarters in the third and the full amount from the fourth or fifth. That means about 325 g urea, 500 g superphosphate and 500 g potash at first, with 10 kg of manure.
    - For organic manuring of coconut, give each palm 30–50 kg of compost or farmyard manure, 5 kg of neem cake and wood ash yearly. Sow sunn hemp or cowpea in the basin with the rains and dig it in at flowering.
    - On acid soil give each coconut palm 1 kg of lime or dolomite a year, two weeks before fertiliser, and 500 g of magnesium sulphate if old fronds yellow.
    - Common salt is not essential for coconut, but 1–2 kg a palm in the rains helps on laterite soil far from the sea. It does not replace potash; never use it on saline or poorly drained land.
    - {text: "Coconut tonic, sold by Tamil Nadu Agricultural University in India, is a nutrient and hormone solution fed through one root every six months to reduce button shedding. Use it following the label, in addition to normal manuring.", conditions: [South Asia]}
    - For micronutrients in coconut, apply a coconut micronutrient mixture to the moist basin twice a year with manure, following the label. Boron is the one most often short, causing crinkled leaves and button fall.
    - To control button shedding in coconut, irrigate and mulch in summer, drain in the rains and apply the yearly manure with about 2 kg muriate of potash a palm, and boron if it is short. Check fallen buttons for mite scars or rot. Some shedding is normal.
    - To improve slow growth of young coconut palms, water them twice a week in summer, keep the pit drained and weeded, and manure twice a year. Remove heavy overhead shade, and check the spear leaf for rhinoceros beetle.
    - A bearing coconut grove typically gets 60–90 kg N, 40–55 kg P2O5 and 130–200 kg K2O per hectare a year; go by a soil test.
  pruning:
    - Remove only dead fronds and old flower stalks from coconut palms.
    - Clean the crown of each coconut palm once or twice a year, before the monsoon, removing dry fronds, old bunch stalks and fibre. Do not cut green fronds, which lowers yield and attracts red palm weevil.
  harvest:
    - Cut tender coconuts at six to seven months for water, and ripe nuts at 11–12 months.
    - To make copra, split fully ripe coconuts, drain them and dry the cups at once, for about a week in the sun or in a dryer, to 6% moisture. Slow drying lets mould in.
    - To tap neera, bind and gently beat an unopened coconut spathe for about a week, then shave its tip twice daily and collect the sap in a chilled container. A palm gives about 1.5–2 litres a day. Tapping needs a licence in many places.
    - Coconuts are harvested all year round, every one to two months, by climbing the palm or with a knife on a long pole. Green drinking nuts are cut at about seven months and brown ripe ones at twelve.
  yield:
    - A well-kept coconut palm gives about 60–120 nuts a year.
    - To increase coconut yield, give full potash and organic manure, irrigate through summer, mulch the basins and remove overcrowded palms and shade trees. The response takes two to three years, because flower bunches form long before they show.
  companions:
    - Banana, cocoa, black pepper, pineapple and turmeric grow well under coconut.
    - Good annual intercrops in coconut are groundnut, cowpea, turmeric, ginger, tapioca, elephant foot yam, vegetables and banana. Grow them when palms are under about 7 or over 20 years old, leave a 2 m circle round each palm, and manure them separately.
  pests:
    - The main pests of coconut are rhinoceros beetle, red palm weevil, eriophyid mite, black-headed caterpillar and spiralling whitefly.
    - For pest control in coconut, clean the crown, hook out rhinoceros beetles and fill the top leaf axils with neem cake and sand. Avoid trunk wounds and trap red palm weevil. Spray neem on young bunches for mite, following the label. Release parasitoids for black-headed caterpillar.
    - To stop rats damaging coconuts, fix a smooth metal band about 40 cm wide round each trunk 2 m up, clean the crowns and trim fronds that touch other trees. Trap at the base.
    - For termites on coconut seedlings and trunks, remove dead husks and wood, scrape off the mud tubes and swab the base with neem oil. Drench with imidacloprid if seedlings are dying, following the label.
    - For coreid bug in coconut, which leaves sunken, gummy, eye-shaped scars and sheds buttons, clean the crown and spray young, already pollinated bunches with neem oil and soap, following the label.
    - For scale and mealybug on coconut, cut out badly encrusted leaflets, control ants and spray neem oil or fish oil rosin soap, following the label. Ladybirds usually clear them after the rains.
    - For slug caterpillars or other leaf-eaters on coconut, cut and burn badly infested fronds, set light traps and spray Bt on reachable palms, following the label. Avoid touching the stinging spines.
  diseases:
    - The main diseases of coconut are bud rot, root wilt, stem bleeding, basal stem rot and lethal yellowing.
    - For disease management in coconut, drain the garden, manure well and add neem cake with Trichoderma. Cut out bud rot and apply Bordeaux paste; chisel and dress stem bleeding patches; isolate Ganoderma palms with a trench and root-feed hexaconazole, following the label. Remove dead palms.
    - For grey leaf spot or leaf blight in coconut, cut and burn the worst lower fronds, give extra potash and spray young palms with Bordeaux mixture or copper oxychloride, following the label.
    - For leaf rot in coconut, where the tips of the spear leaf blacken and break, cut away the rotten parts and pour hexaconazole or mancozeb solution round its base, following the label. Repeat before and after the monsoon.
  propagation:
    - Coconut is grown from whole, ripe nuts, which sprout in about 2–5 months; it makes no offshoots.
    - To raise coconut seedlings, take 11–12-month-old nuts from regular bearers giving over 80 nuts a year. Sow them 30 cm apart in sandy beds with the top just showing. Select early sprouters with six leaves and a thick collar at 9–12 months.
  toxicity: Coconut flesh, water and oil are safe to eat, though a lot of the fatty flesh upsets the stomachs of dogs and cats.
  storage: Mature coconuts in the husk keep for two to three months somewhere dry and airy; refrigerate opened flesh and use it within a few days.
  weeds:
    - Keep a circle of about 2 m around each coconut palm weeded and mulched, and slash or grow a cover crop between the palms.
    - To control parthenium in a coconut garden, uproot or plough it in before it flowers, wearing gloves, then sow a smother crop such as sunn hemp or cowpea. A directed glyphosate spray on young weeds also works, kept off palms and intercrops and following the label.
  pollination: Coconut is pollinated by insects and wind; tall kinds mostly cross, while dwarfs mostly pollinate themselves.
  symptoms:
    - Button shedding in coconut is partly normal, but heavy fall comes from drought, waterlogging, potash or boron shortage, poor pollination or mites. Irrigate and mulch in summer, drain in the rains, give full potash with borax and neem cake, and keep bees.
    - Yellowing coconut fronds usually mean hunger or bad drainage. Even paleness is nitrogen shortage, orange spots with scorched tips potassium, and yellow leaflets with a green midrib band magnesium. Limp, inward-bent leaflets suggest root wilt, and drooping fronds with bleeding at the base Ganoderma.
    - A tapering coconut trunk with a small crown (pencil point) comes from long neglect, poor drainage or micronutrient shortage. Give full manure and fertiliser with a micronutrient mixture, and irrigate. Replace old, badly tapered palms.
    - Coconut leaflets that stay stuck together, crinkle or hook at the tips, with cracked or empty nuts, show boron deficiency (crown choking). Mix a little borax into the basin with compost twice a year until new fronds are normal.
    - Barren or empty coconuts, with little or no kernel, come from potash and boron shortage, poor pollination or heavy bearing. Give extra muriate of potash and a little borax, and irrigate regularly.
    - A coconut palm that has not flowered after eight years is usually shaded, waterlogged, underfed or from a poor seedling. Clear overhanging trees, drain, and manure and irrigate fully for two or three years before replacing it.
    - A coconut whose central shoot wilts or falls over has bud rot if the base is soft and stinks, or red palm weevil if there are holes and chewed fibre. Clean out and apply Bordeaux paste for rot; treat weevil holes with imidacloprid, following the label.
    - Cracked, gummy or scarred young coconuts usually mean eriophyid mite if brown patches spread from under the cap, or boron shortage if the nuts split without scars. Spray neem on young bunches for mite, following the label. Give boron and potash.
  spacing: Space tall coconuts 7.5 × 7.5 m (about 70 an acre), hybrids 7.5–8.5 m and dwarfs 6.5 m apart. In a single row along a boundary, 5–6 m is enough.
  reproduction: The coconut palm reproduces only by seed, the nut itself, which is dispersed by water. The fibrous husk lets it float for months, and it sprouts through one of its three eyes after washing ashore.
  temperature: Coconut palms need a hot, humid, sunny tropical climate, averaging about 27 °C, with 1,300–2,500 mm of rain and no frost. Their natural habitat is sandy coasts, as they tolerate salt.
relations:
  is_a: [palm]
