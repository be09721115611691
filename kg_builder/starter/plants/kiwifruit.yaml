name: kiwifruit
kind: crop
category: fruit
scientific_name: Actinidia deliciosa
synonyms: [Actinidia chinensis var. deliciosa]
aliases: [kiwi, kiwi fruit, chinese gooseberry, 猕猴桃]
facts:
  description:
    - Kiwifruit is a vigorous deciduous vine from China with furry brown fruit.
    - Kiwifruit is a berry that grows on a woody vine, not a tree, with male and female flowers on separate plants. Its black seeds and fuzzy skin are edible.
  family: Actinidiaceae
  planting_method:
    - Grow kiwifruit on a strong pergola or T-bar trellis, sheltered from wind.
    - {text: "To grow kiwi in India, choose a wind-sheltered hill site at about 900–2,000 m with cold winters and summer irrigation. Plant in January at 4 × 5–6 m on T-bar trellises, with one male to eight or nine females. Allison, Hayward, Bruno and Monty bear from the fourth year. It fails on hot plains.", conditions: [South Asia]}
    - To grow kiwis at home, plant a female and a male 3–4 m apart on a very strong pergola or wires, in sun and moist, drained soil. Protect spring shoots from frost. In cold areas choose the small-fruited hardy kiwi.
  propagation:
    - Kiwifruit is grown from cuttings or grafts, so that the sex of the vine is known.
    - Kiwi seeds from a shop fruit sprout in three to six weeks, better after a month's moist chilling. Seedlings take five years or more to flower and about half are male.
    - Kiwi is propagated by semi-hardwood cuttings under mist in summer or by tongue grafting seedlings in late winter. Label male and female plants, since seedlings cannot be sexed until they flower.
  planting_time: Plant kiwifruit in late winter or spring.
  plant_spacing: 3–6 m
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 21–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–35 °C, credit: FAO EcoCrop}
  hardiness_zone: 7–9
  time_to_bearing: 3–5 years
  height: 5–10 m
  crop_yield: 15–40 t/ha
  light: Kiwifruit needs full sun.
  water:
    - Kiwifruit needs regular, deep watering all summer.
    - An orchard kiwi vine has shallow roots and needs irrigation every 7–10 days in dry spring and summer weather. Mulch it and keep the soil drained, as waterlogging quickly causes root rot.
  optimal_rainfall: {text: 900–1300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–1500 mm, credit: FAO EcoCrop}
  soil: Kiwifruit needs rich, well-drained soil.
  frost_tolerance: Dormant kiwifruit vines stand about -12 °C, but any frost kills new shoots.
  pruning:
    - Prune kiwifruit in midwinter, replacing fruited canes with young ones, and shorten shoots in summer.
    - Prune kiwi vines in midwinter, cutting fruited shoots back to a few buds beyond the last fruit and keeping some new canes. Shorten rampant shoots in summer, and cut male vines back after flowering.
    - {text: "In the Indian hills, prune kiwi in December–January, replacing fruited canes with well-spaced one-year canes. In summer shorten fruiting shoots to five or six leaves beyond the last fruit.", conditions: [South Asia]}
  harvest:
    - Pick kiwifruit hard in autumn, once the seeds are black, and ripen it indoors.
    - {text: "In India, harvest kiwi in October–November while still hard, once the seeds are black. It softens in about two weeks at room temperature. A mature vine gives 40–80 kg.", conditions: [South Asia]}
    - Kiwifruit is picked by hand in autumn while still hard, about five to six months after flowering, and keeps up to six months in cold storage. Crops from both hemispheres keep it on sale all year.
  storage: Firm kiwifruit keeps for three to five months at 0 °C.
  diseases: Kiwifruit gets bacterial canker, root rot and grey mould.
  pollination:
    - Most kiwifruit needs one male vine for every six to eight females.
    - Male kiwi flowers hold only yellow stamens; female ones have a white star of stigmas over a tiny fruit. One male serves up to about eight females of the same species. Sex cannot be told until they bloom.
  origin:
    - Kiwifruit comes from China.
    - The leading producers of kiwifruit today are China, New Zealand and Italy.
    - Kiwifruit comes from China and was first grown commercially in New Zealand. Once called Chinese gooseberry, it was renamed by New Zealand exporters in 1959 after the kiwi, the country's brown, fuzzy bird, whose name is Māori.
  uses:
    - Kiwifruit is grown for fruit that is eaten fresh.
    - One kiwifruit has about 45 calories and 65 mg of vitamin C, more than an orange weight for weight. The skin and seeds are edible.
  varieties: Well-known kinds of kiwifruit include green Hayward, gold kiwifruit and the small hardy kiwi.
  fertilizer:
    - Feed kiwifruit with compost and a balanced fertiliser as growth starts each year, going by a soil test.
    - A mature kiwi vine needs about 40–60 kg of farmyard manure, 800 g N, 500 g P2O5 and 800 g K2O a year. Apply manure and phosphate in winter, and nitrogen before bud break and after fruit set.
  lifespan:
    - Kiwifruit is a woody perennial vine that can crop for 30–50 years.
    - A kiwifruit vine bears for about 30 years and can live for 50 or more.
  pests: The main pests of kiwifruit are scale insects, leafroller caterpillars and root-knot nematodes.
  toxicity: Kiwifruit is safe for most people, but some are allergic to it.
  weeds: Clear perennial weeds before planting kiwifruit, then mulch and pull weeds by hand, as deep hoeing harms the roots.
  symptoms: A kiwi vine with no fruit is usually too young or alone. Vines take three to five years to flower, seedlings longer, and most need both a male and a female unless self-fertile like Jenny. On a balcony give it a pot 50 cm wide, a strong trellis, sun and steady water.
  drought_tolerance: Kiwifruit is sensitive to drought, above all at flowering and as the crop fills.
  temperature: Kiwifruit needs a mild, moist temperate climate, with winter chill, about 230 frost-free days and shelter from wind, as in New Zealand's Bay of Plenty.
  reproduction: A kiwifruit holds about 1,000 tiny black seeds, each needing its own pollen grain, so well-pollinated flowers give the largest fruit. Orchard vines are grafted or grown from cuttings.
