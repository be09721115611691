name: Bambara groundnut
kind: crop
category: legume
scientific_name: Vigna subterranea
aliases: [nyimo, roundnut, Bambara nut, jugo bean, indlubu, njugu mawe, nzama, gurjiya, epa roro]
facts:
  description: The Bambara groundnut is a drought-hardy African legume that ripens round pods at or below the soil surface. The seeds are boiled fresh or dried.
  planting_method:
    - To grow Bambara groundnuts, sow 3–5 cm deep at about 45 × 15–20 cm in loose, sandy soil early in the rains. Give no nitrogen, weed early, earth up at flowering and lift at four to five months, when the leaves yellow.
    - {text: "To grow bambara nuts (nyimo), sow with the early rains in loose, sandy soil, 3–5 cm deep, at about 45 × 15–20 cm. Weed early and earth up lightly at flowering so that the pods form in soil. The crop stands drought but not waterlogging.", conditions: [Africa]}
  fertilizer: Bambara nuts fix their own nitrogen and yield on poor soil. Give only about 100–150 kg a hectare of single superphosphate at planting; nitrogen makes leaves at the cost of pods.
  harvest: Lift bambara nuts four to five months after sowing, when the leaves yellow and the pods are hard; lift earlier for boiling fresh. Dry them for a week or more and store in the shell against weevils. Expect 0.5–1.5 tonnes a hectare.
  diseases: Bambara nuts suffer mainly from leaf spots, wilt and root-knot nematodes in wet seasons. Plant on ridges or well-drained sand, use healthy seed and rotate with cereals.
  seed_rate: 50–100 kg/ha of shelled seed, according to seed size and spacing
  planting_time: {text: "In Zimbabwe, Zambia and Malawi, plant bambara nuts (nyimo) from November to mid-December, since they need four to five warm months.", conditions: [Southern Africa]}
  frost_tolerance: Bambara groundnut is frost tender, so sow or plant it out only after the last frost.
  drought_tolerance: Bambara groundnut is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
