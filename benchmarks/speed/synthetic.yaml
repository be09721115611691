# Model-written material for invented plants and their problems. Nothing here is true of any real plant.
# A {slot} is filled from `words`, with the row's {name}, or with a {host} or another {plant} of the same table.

onsets: [b, br, ch, d, dr, f, g, gr, h, j, k, kr, l, m, n, p, pl, r, s, sh, st, t, tr, v, w, z]
vowels: [a, a, e, e, i, o, o, u]
endings: [ba, dra, go, ka, lia, mbo, na, nda, ra, rin, sh, ta, tok, va, x, zi]
genus_endings: [anthus, aria, ella, ium, opsis, ospermum]
epithet_endings: [ata, ensis, ifolia, iflora, oides, osa]

names:
  crop: ["{root}", "{root}", "{colour} {root}", "{region} {root}", "{root} bean", "{root} gourd", "{root} millet"]
  plant: ["{root}", "{habitat} {root}", "{colour} {root}", "{root} fern", "{root} tree", "{root}wort"]
  pest: ["{root} beetle", "{root} moth", "{root} weevil", "{colour} {root} fly", "{root} borer"]
  disease: ["{root} wilt", "{root} blight", "{root} rot", "{root} leaf spot", "{root} canker"]

categories:
  crop: [cereal, legume, oilseed, root, vegetable, fruit, nut, herb, spice, forage]
  plant: [flower, shrub, tree, climber, grass, herbaceous]
  pest: [insect]
  disease: [fungus, bacterium, virus]

# column: the least and greatest lower end, the widest span, the decimals and the unit
figures:
  soil pH: [4.5, 7.0, 1.5, 1, ""]
  optimal temperature: [8, 26, 10, 0, °C]
  rainfall: [300, 1800, 900, 0, mm]
  height: [0.2, 9, 3, 1, m]
  spread: [0.2, 4, 1.5, 1, m]
  spacing: [10, 120, 30, 0, cm]
  row spacing: [20, 150, 40, 0, cm]
  sowing depth: [1, 5, 3, 0, cm]
  days to harvest: [45, 200, 40, 0, days]
  hardiness zone: [3, 9, 3, 0, ""]
  yield: [1, 30, 10, 1, t/ha]

plant_columns:
  family: ["{family}"]
  light: [full sun, partial shade, full sun; partial shade, light shade]
  soil: [loam, sandy loam, clay; loam, well-drained loam, "{Name} grows best in {texture} soil that is rich in {matter}."]
  water:
    - "Water {name} {often} while the {part} are forming, and less in {season}."
    - "{Name} tolerates drought once its roots are down, but crops better if it is watered {often}."
  description:
    - "{Name} is a {habit} perennial with {colour} {part}, found on {habitat} ground."
    - "{Name} is a {habit} annual whose {part} turn {colour} in {season}."
  origin:
    - "{Name} is native to the {region} uplands, and was carried to the coast by {people} in the {century} century."
    - "{Name} was first grown by {people} in {region} valleys, where wild forms still occur."
  uses:
    - "The {part} of {name} are {prepared} and eaten with {dish}, and the stems give a {colour} dye."
    - "{Name} is grown for its {part}, which are {prepared} for {product}."
  harvest:
    - "Harvest {name} in {season}, when the {part} have turned {colour} and come away easily."
  propagation: [seed, cuttings, division, "Sow {name} under cover in {season}, and plant it out beside {plant}."]
  fertilizer:
    - "Work {matter} into the bed before planting {name}, and feed again in {season}."
  folklore:
    - >-
      In {region} villages {name} is hung over doorways for a festival in {season}. The custom was recorded by
      {people} in the {century} century. Its {part} were once traded for {product} at {habitat} markets.

problem_columns:
  description: ["{Name} is a problem of {host} and its relatives in {region} districts."]
  symptoms:
    - "{Colour} {marks} appear on the {part} in {season}, and the plant later {declines}."
    - "The {part} show {colour} {marks} with a pale edge, and growth {declines} from the base."
  cause: ["{Name} builds up in {weather} weather, and survives between crops in {refuge}."]
  control:
    - "Clear away {refuge} in {season}, and do not grow {host} on the same ground for three years."
    - "Remove affected {part} {often}, and space plants widely so that they dry after rain."

words:
  colour: [red, yellow, purple, white, black, golden, silver, blue, brown, pale green]
  region: [Andean, Baltic, Cape, Himalayan, Iberian, Javan, Nile, Persian, Sahel, Yunnan]
  habitat: [marsh, mountain, desert, meadow, coastal, forest, river, prairie]
  family: [Apiaceae, Asteraceae, Brassicaceae, Cucurbitaceae, Fabaceae, Lamiaceae, Malvaceae, Poaceae, Rosaceae]
  habit: [bushy, climbing, creeping, slender, sprawling, stout, tufted, upright]
  part: [leaves, pods, roots, seeds, shoots, fruits, flowers, tubers, buds]
  season: [early spring, late spring, midsummer, late summer, autumn, winter, the dry season, the rains]
  texture: [light, deep, gritty, heavy, moist, peaty, stony]
  matter: [compost, leaf mould, rotted manure, seaweed, wood ash, green manure]
  often: [daily, twice a week, weekly, every ten days, fortnightly]
  people: [monks, sailors, shepherds, traders, pilgrims, weavers, soldiers]
  century: [ninth, twelfth, fourteenth, sixteenth, eighteenth, nineteenth]
  prepared: [boiled, dried, fermented, ground, pickled, pressed, roasted, smoked]
  dish: [rice, flatbread, fish, porridge, stews, curds]
  product: [flour, oil, fodder, rope, salt, soap, syrup, thatch]
  marks: [spots, streaks, blisters, tunnels, holes, patches, rings, pustules]
  declines: [wilts, yellows, collapses, withers, stalls]
  weather: [warm wet, cool damp, hot dry, still humid]
  refuge: [crop debris, weeds, stored seed, cracks in the soil, old stakes]
