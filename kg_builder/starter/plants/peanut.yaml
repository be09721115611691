name: peanut
kind: crop
category: oilseed
scientific_name: Arachis hypogaea
aliases: [groundnut, ground nut, moongphali, mungfali, monkey nut, मूंगफली, cacahuete, maní, 花生, moongfali, karanga, njugu karanga, nzungu, mtedza, gyada, groundnet, grounnut, nilakadalai]
facts:
  description:
    - Peanut is a low, warm-season legume that flowers above ground and ripens its pods in the soil.
    - The peanut is a legume, not a nut. It flowers above ground, then pushes a stalk called a peg into the soil, where the pod forms. One plant bears about 25–50 pods. Georgia grows about half the US crop.
    - A peanut plant is a low, leafy annual about 30–50 cm tall with yellow flowers, and bears some 25–50 pods underground. Peanuts do not grow on trees or on the roots.
    - From seed to harvest a peanut takes four to five months. Seedlings emerge in about ten days and flower at 30–40 days, pegs enter the soil a week or two later, and the pods fill over the next two months.
  family: Fabaceae
  sowing_depth: 4–6 cm
  seed_rate: 80–140 kg/ha of kernels
  germination_time: 5–10 days
  germination_temperature: 20–32 °C
  plant_spacing: 10–20 cm
  row_spacing: 30–45 cm, or up to 90 cm for machine harvest
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 22–32 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–45 °C, credit: FAO EcoCrop}
  time_to_harvest: 100–150 days
  crop_cycle: {text: 90–150 days, credit: FAO EcoCrop}
  crop_yield: 1.5–4 t/ha of pods
  height: 0.3–0.5 m
  origin:
    - Peanut comes from southern Bolivia and northern Argentina.
    - The leading producers of peanut today are China and India.
    - Georgia grows about half the peanuts in the United States, with Alabama, Florida and Texas next. Gujarat is the leading state in India.
  uses:
    - Peanuts are roasted, crushed for oil or made into butter, and the tops are good fodder.
    - Groundnut haulms make good hay for cattle, sheep and goats, with about 10–15% protein. Dry them quickly, keep the leaves on and discard any that are mouldy.
    - Peanuts have about 570 calories, 26 g of protein and 49 g of mostly unsaturated fat per 100 g. Peanut butter is the roasted kernels ground to a paste. Peanuts cause severe allergy in some people.
  varieties:
    - Peanuts come in bunch and spreading types; Indian varieties include TAG 24, GG 20, Kadiri 6 and TG 37A.
    - {text: "Groundnut varieties for India include GG 20, GJG 22, GJG 32 and high-oleic Girnar 4 in Gujarat; HNG 10, HNG 123 and RG 510 in Rajasthan; and Kadiri 6, Kadiri Lepakshi, Dharani and GPBD 4 in the south. TAG 24 and TG 37A suit summer sowing.", conditions: [South Asia]}
    - {text: "Groundnut varieties include CG 7 and Chalimbana in Malawi and Zambia, the early Nyanda and Natal Common in Zimbabwe, the Serenut series in Uganda and the SAMNUT series in Nigeria. Choose small-seeded, early kinds for dry areas.", conditions: [Africa]}
  planting_method:
    - Sow raw, freshly shelled peanuts with their skins on, in loose soil.
    - For seed treatment of peanut, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - To grow groundnut, sow treated kernels 5 cm deep at 30 × 10 cm in loose, well-drained sandy loam. Weed twice before 45 days, apply gypsum at flowering and do not hoe once the pegs enter the soil. Keep it moist at pegging and pod filling, and lift when the shells are dark inside.
    - The seed rate of groundnut is 40–50 kg of kernels per acre for bunch types and 32–40 kg for spreading types; bold kernels need more. Shell the pods only a week or two before sowing and discard split or shrivelled kernels.
    - For groundnut seed treatment, coat the kernels gently with tebuconazole, mancozeb or Trichoderma against collar and stem rot, then imidacloprid or clothianidin where white grub or termites occur, and Rhizobium last, following the label.
    - For field preparation for groundnut, plough to about 15–20 cm, remove old stubble and harrow to a loose tilth so that the pegs can enter. On heavier soil, sow on raised beds.
    - {text: "To grow groundnuts in Africa, shell the seed just before planting and sow with the first good rains on light soil, 5 cm deep. Use rows 45 cm apart with 7–15 cm between seeds, about 80–100 kg a hectare. Early, close planting reduces rosette disease.", conditions: [Africa]}
  planting_time:
    - Sow peanut at the start of the monsoon, or after frost once the soil is above 18 °C.
    - {text: "In India, sow kharif groundnut from mid-June to early July, rabi groundnut in November–December in the south, and summer groundnut from mid-January to February, once the soil has warmed.", conditions: [South Asia]}
  light: Peanut needs full sun.
  water:
    - Peanut needs water most at flowering, pegging and pod filling.
    - Irrigate groundnut at flowering, pegging and pod filling if rain fails; a summer crop needs water every 8–10 days. A short dry spell in the first three weeks does no harm. Water lightly before lifting if the soil is hard.
  optimal_rainfall: {text: 600–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–4000 mm, credit: FAO EcoCrop}
  soil: Peanut needs loose, well-drained sandy loam with plenty of calcium.
  frost_tolerance: Peanut is killed by frost.
  fertilizer:
    - Peanut typically gets 20–25 kg N, 40–60 kg P2O5 and 40 kg K2O per hectare at sowing; go by a soil test.
    - Gypsum at flowering, typically 250–500 kg per hectare, helps peanut pods to fill.
    - Groundnut needs about 20 kg urea, 100–150 kg single superphosphate and 20–30 kg muriate of potash per acre at sowing. At 40–45 days, spread 100–200 kg gypsum per acre beside the plants and hoe it in, to supply calcium for pod filling.
    - For more pods and bolder kernels in groundnut, apply gypsum at flowering, earth up lightly before pegging and keep the soil moist. A 1% spray of 0:52:34 or 13:0:45 during pod filling helps. Extra urea only gives more leaf.
    - "Apply gypsum to groundnut at 40–45 days, when flowering peaks and pegs begin: spread 100–200 kg per acre close to the plants on moist soil and hoe it in lightly. The pods take up calcium directly from the soil around them."
    - {text: "Give groundnuts 100–200 kg a hectare of single superphosphate at planting, and 200–300 kg of gypsum over the rows at early flowering. They need no nitrogen top dressing.", conditions: [Africa]}
    - To improve growth and pod filling in groundnut, weed by 40 days, apply 160–200 kg gypsum per acre at 40–45 days and earth up. Keep the soil moist during pegging. Spray 0.5% ferrous sulphate if young leaves are yellow.
  harvest:
    - Lift peanuts when the leaves yellow and the insides of most shells have darkened.
    - Groundnut is ready to lift when the leaves yellow and about three-quarters of the pods are dark inside the shell, at 100–115 days for bunch types and 120–140 for spreading ones. Bunch types sprout in the ground if rain falls on a ripe crop.
    - {text: "Lift groundnuts when about seven pods in ten are dark inside the shell. Wilt them pods-up, then cure them on racks or in hollow, ventilated stacks until the kernels rattle. Store them in the shell, off the floor.", conditions: [Africa]}
    - Peanuts are harvested in two steps. A digger lifts the plants, shakes off the soil and lays them upside down to dry for a few days, and then a combine picks the pods from the vines.
    - {text: "The peanut harvest season is September to November in the United States, and October–November for India's main kharif groundnut crop.", conditions: [North America, South Asia]}
  storage:
    - Dry peanut pods to 8–9% moisture and store them in the shell in a cool, airy place.
    - To avoid aflatoxin in groundnut, lift it on time, dry the pods quickly on a sheet until they rattle, at about 8% moisture, and remove damaged ones. Store in the shell, in airy bags off the floor, and never eat or feed mouldy kernels.
  pests:
    - The main pests of peanut are white grubs, leaf miner, tobacco caterpillar, hairy caterpillars, thrips and aphids.
    - For pest control in groundnut, treat the seed against white grub and termites, grow bajra or castor on the border and set pheromone traps. Spray imidacloprid or thiamethoxam for thrips, jassids and aphids, and chlorantraniliprole or emamectin benzoate for caterpillars and leaf miner, following the label.
    - To control thrips, jassids and aphids in groundnut, treat the seed with imidacloprid and sow a border of bajra. Spray neem, then imidacloprid or thiamethoxam if the young leaves stay puckered, following the label.
    - Holes in groundnut pods are made by termites, white grubs, wireworms or earwigs. Use only rotted manure, work in neem cake, keep the soil moist at podding and lift the crop as soon as it is ripe.
    - {text: "Termites and white grubs bore groundnut roots and pods, mostly when the season ends dry, and let in aflatoxin mould. Plant early, use only rotted manure and lift promptly at maturity.", conditions: [Africa]}
  diseases:
    - The main diseases of peanut are tikka leaf spots, rust, collar rot, stem rot and bud necrosis.
    - For disease control in groundnut, rotate with cereals, treat the seed with tebuconazole and add Trichoderma-enriched manure against collar and stem rot. Spray tebuconazole, hexaconazole or carbendazim plus mancozeb for tikka leaf spot and rust, following the label.
    - {text: "Stunted, bunched, yellow groundnut plants have rosette virus, spread by aphids. Sow early and closely, grow a resistant variety and pull out the first sick plants and any volunteers. Sprays cannot cure it.", conditions: [Africa]}
    - {text: "Dark leaf spots that strip groundnuts before harvest are early and late leaf spot. Rotate with cereals, remove volunteers and grow a tolerant variety. Where it pays, spray chlorothalonil or tebuconazole from the first spots, following the label.", conditions: [Africa]}
  weeds:
    - Weed peanut at about 20 and 40 days, and stop hoeing once the pegs enter the soil.
    - For weed control in groundnut, spray pendimethalin within two days of sowing, then imazethapyr or quizalofop at about 20 days if needed, following the label. Or hoe at 20 and 40 days. Do not disturb the soil after 45 days, when pegs are forming.
    - {text: "Weed groundnuts at two to three weeks and again before pegging. After the pegs enter the soil, pull weeds by hand only, as hoeing cuts off young pods.", conditions: [Africa]}
  toxicity: Peanuts cause severe allergy in some people, and mouldy ones can carry aflatoxin, which harms people and animals.
  pollination: Peanut is self-pollinating.
  propagation: Peanut is grown from seed.
  lifespan: Peanut is an annual.
  companions:
    - Rotate peanut with maize, sorghum, millet or cotton, leaving two to three years between peanut crops.
    - Intercrop groundnut with red gram, castor, pearl millet or sesame, with one row to every four to six of groundnut. A border of pearl millet also reduces thrips and bud necrosis.
    - After groundnut, plant a cereal such as maize, sorghum, millet or wheat. Leave three years before groundnut again, and avoid soybean, beans or tobacco next, as they share its diseases.
  symptoms:
    - "Yellow groundnut usually lacks iron if the young leaves are pale with green veins: spray ferrous sulphate with citric acid. Even yellowing points to waterlogging, poor nodulation or lack of sulphur: drain and apply gypsum. Dark spots with yellow rings are tikka disease."
    - Empty or poorly filled groundnut pods (pops) come from lack of calcium or dry soil at pod filling. Apply gypsum at flowering, keep the top soil moist and give boron if the kernels are hollow. Too much nitrogen gives tops instead of pods.
    - Groundnut plants that wilt and die have collar rot if seedlings show black powder at soil level, stem rot if there are white threads and mustard-like beads, or white grubs if the roots are cut. Drench rot patches with Trichoderma or tebuconazole, and grub patches with imidacloprid, following the label.
    - Groundnut with lush tops and few pods has had too much nitrogen or water, shade, or soil too hard for the pegs. Stop urea, lengthen the gap between irrigations and apply gypsum.
    - {text: "Empty groundnut pods (pops) come from too little calcium or drought at pod filling, mostly on acid sands. Lime before planting, dust gypsum over the rows at flowering and sow early.", conditions: [Africa]}
  yield:
    - {text: "In India, rainfed groundnut yields about 5–8 quintals of pods per acre, and irrigated or summer groundnut 10–15. Kernels make up about 70% of pod weight.", conditions: [South Asia]}
    - {text: "Smallholder groundnuts in Africa often give under 1 tonne of pods a hectare. Fresh seed, early and close planting, weeding and gypsum can raise that to 2 tonnes or more.", conditions: [Africa]}
  spacing: Space bunch groundnut at 30 × 10 cm and spreading types at 45–60 × 10–15 cm. A thin stand is a common cause of low yield, so do not skimp on seed.
  container: To grow peanuts at home, sow raw, unroasted nuts after frost in loose soil or a wide pot 30 cm deep. The flowers push pegs into the soil, where the pods form. Lift after 120–150 days and dry them well.
  shade_tolerance: Peanut does not tolerate shade, so grow it on open ground clear of trees.
  temperature: Peanuts (groundnuts) need a warm climate, about 25–30 °C, with four to five frost-free months, 500–1,000 mm of rain and dry weather at harvest. Loose, sandy soil lets the pods form underground.
