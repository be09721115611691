# The one table of kinds, topics, measures and relations. It drives the graph's schema, the mapping of
# headings and columns, the labels of the topic model, the console's help and the fact-sheet format.

# kind: its categories
kinds:
  crop: [cereal, legume, oilseed, root, vegetable, fruit, nut, plantation, fibre, herb, spice, forage, mushroom]
  plant: [flower, shrub, tree, climber, grass, houseplant, herbaceous, fern]
  livestock: [poultry, ruminant, pig, equine, camelid, small animal, bee, fish, insect]
  pest: [insect, mite, nematode, mollusc, mammal, bird, parasite, pathogen]
  disease: [fungus, oomycete, bacterium, virus, protozoan, alga, deficiency, disorder, normal]  # the last only looks like trouble
  weed: [grass weed, sedge, broadleaf weed, woody weed, parasitic weed]
  input: [fertilizer, amendment, soil type, treatment, feedstuff, beneficial]
  practice: [soil care, planting, irrigation, crop protection, crop care, post-harvest, husbandry, growing system]

# topic: how answers name it, and the headings or column names that mean it
topics:
  description: {label: description, headings: [description, summary, overview, about, characteristics]}
  taxonomy: {label: classification, headings: [taxonomy, classification]}
  origin: {label: origin, headings: [origin, native range, distribution, history, country of origin]}
  uses: {label: uses, headings: [uses, use, purpose, edible uses, material uses]}
  varieties: {label: varieties, headings: [varieties, cultivars, breeds]}
  planting_method: {label: how to grow, headings: [planting, planting method, sowing, cultivation, how to grow]}
  planting_time: {label: when to plant, headings: [planting time, sowing time, when to plant]}
  spacing: {label: spacing, headings: [thinning]}
  light: {label: light, headings: [light, sun, sunlight, sun exposure]}
  water: {label: water, headings: [water, watering, irrigation]}
  soil: {label: soil, headings: [soil, soil type]}
  ph: {label: soil pH, headings: [acidity]}
  temperature: {label: temperature, headings: [climate]}
  fertilizer: {label: fertilizer, headings: [fertilizer, fertiliser, manuring]}
  pruning: {label: pruning, headings: [pruning, training]}
  harvest: {label: harvest, headings: [harvest, harvesting]}
  yield: {label: yield, headings: [productivity]}
  storage: {label: storage, headings: [storage, storing]}
  size: {label: size, headings: [size, mature size]}
  companions: {label: companions, headings: [rotation, companion planting]}
  diseases: {label: diseases, headings: [health]}
  pests: {label: pests, headings: [predators]}
  weeds: {label: weeds, headings: [weeding, weed control]}
  symptoms: {label: symptoms, headings: [symptoms, signs, damage]}
  cause: {label: cause, headings: [cause, causes, transmission]}
  control: {label: control, headings: [control, management]}
  hosts: {label: hosts, headings: [host range]}
  toxicity: {label: toxicity, headings: [toxicity, known hazards, safety]}
  feed: {label: feed, headings: [feed, diet]}
  housing: {label: housing, headings: [housing, shelter]}
  reproduction: {label: reproduction, headings: [reproduction, breeding]}
  lifespan: {label: lifespan, headings: [life span]}

# A finer measure within a topic. One with a unit holds a range in that unit; "" is a plain count.
measures:
  flowering: {topic: description, label: flowering time, headings: [flowering, bloom time]}
  process_steps: {topic: description, label: steps of the process, headings: []}
  scientific_name: {topic: taxonomy, label: scientific name, headings: [scientific name, botanical name, latin name, binomial name]}
  family: {topic: taxonomy, label: family, headings: [family]}
  sowing_depth: {topic: planting_method, label: sowing depth, unit: cm, headings: [sowing depth, planting depth, depth]}
  seed_rate: {topic: planting_method, label: seed rate, unit: kg/ha, headings: [seed rate, seeding rate]}
  germination_time: {topic: planting_method, label: time to germinate, unit: days, headings: [days to germination]}
  propagation: {topic: planting_method, label: propagation, headings: [propagation]}
  transplanting: {topic: planting_method, label: transplanting, headings: [transplanting]}
  container: {topic: planting_method, label: growing in containers, headings: [containers, growing in pots]}
  plant_spacing: {topic: spacing, label: spacing between plants, unit: cm, headings: [spacing, plant spacing]}
  row_spacing: {topic: spacing, label: spacing between rows, unit: cm, headings: [row spacing]}
  shade_tolerance: {topic: light, label: shade tolerance, headings: [shade, shade tolerance]}
  optimal_rainfall: {topic: water, label: best rainfall, unit: mm, headings: [rainfall, optimal rainfall]}
  absolute_rainfall: {topic: water, label: tolerated rainfall, unit: mm, headings: [absolute rainfall]}
  drought_tolerance: {topic: water, label: drought tolerance, headings: [drought tolerance]}
  daily_water: {topic: water, label: daily water need, unit: L, headings: [water intake]}
  optimal_ph: {topic: ph, label: best soil pH, unit: pH, headings: [ph, soil ph, optimal ph]}
  absolute_ph: {topic: ph, label: tolerated soil pH, unit: pH, headings: [absolute ph]}
  optimal_temperature: {topic: temperature, label: best temperature, unit: °C, headings: [temperature, optimal temperature]}
  absolute_temperature: {topic: temperature, label: temperature range for growth, unit: °C, headings: [absolute temperature]}
  germination_temperature: {topic: temperature, label: soil temperature for germination, unit: °C, headings: [germination temperature]}
  frost_tolerance: {topic: temperature, label: frost tolerance, headings: [frost, frost tolerance, hardiness]}
  killing_temperature: {topic: temperature, label: killing temperature, unit: °C, headings: [killing temperature]}
  hardiness_zone: {topic: temperature, label: USDA hardiness zone, unit: "", headings: [hardiness zone, usda zone]}
  body_temperature: {topic: temperature, label: normal body temperature, unit: °C, headings: [body temperature]}
  time_to_harvest: {topic: harvest, label: time to harvest, unit: days, headings: [days to maturity, days to harvest]}
  crop_cycle: {topic: harvest, label: length of the growing season, unit: days, headings: [crop cycle]}
  time_to_bearing: {topic: harvest, label: time to the first crop, unit: years, headings: [years to bearing]}
  crop_yield: {topic: yield, label: yield, unit: t/ha, headings: [yield]}
  milk_yield: {topic: yield, label: daily milk yield, unit: L, headings: [milk yield]}
  egg_yield: {topic: yield, label: number of eggs a year, unit: "", headings: [egg production, eggs per year]}
  storage_temperature: {topic: storage, label: storage temperature, unit: °C, headings: [storage temperature]}
  storage_life: {topic: storage, label: storage life, unit: days, headings: [shelf life, storage life]}
  height: {topic: size, label: height, unit: m, headings: [height, mature height]}
  spread: {topic: size, label: spread, unit: m, headings: [spread, width]}
  weight: {topic: size, label: adult weight, unit: kg, headings: [weight]}
  prevention: {topic: control, label: prevention, headings: [prevention]}
  treatment: {topic: control, label: treatment, headings: [treatment]}
  floor_space: {topic: housing, label: floor space per animal, unit: m², headings: [floor space]}
  gestation: {topic: reproduction, label: gestation period, unit: days, headings: [gestation, gestation period]}
  incubation: {topic: reproduction, label: incubation period, unit: days, headings: [incubation, incubation period]}
  litter_size: {topic: reproduction, label: number of young per birth, unit: "", headings: [litter size]}
  breeding_age: {topic: reproduction, label: age at first breeding or laying, unit: months, headings: [breeding age]}
  heat_cycle: {topic: reproduction, label: length of the heat cycle, unit: days, headings: [heat cycle, estrous cycle]}
  weaning_age: {topic: reproduction, label: weaning age, unit: days, headings: [weaning age]}
  pollination: {topic: reproduction, label: pollination, headings: [pollination, pollinators]}
  life_cycle: {topic: reproduction, label: life cycle, headings: [life cycle]}
  longevity: {topic: lifespan, label: lifespan, unit: years, headings: [lifespan, longevity]}

# A relation joins two entities. It answers `topic` on its subject, and `inverse_topic` on its object.
# `creates` is the kind given to a name that is met only as the relation's object.
relations:
  is_a: {topic: taxonomy, label: is a kind of, inverse_topic: varieties, inverse_label: includes, headings: [is a, variety of, breed of]}
  has_pest: {topic: pests, label: is attacked by, inverse_topic: hosts, inverse_label: attacks, creates: pest, headings: [pests, has pest]}
  has_disease: {topic: diseases, label: can get, inverse_topic: hosts, inverse_label: affects, creates: disease, headings: [diseases, has disease]}
  has_weed: {topic: weeds, label: competes with, inverse_topic: hosts, inverse_label: infests, creates: weed, headings: [weeds, has weed]}
  caused_by: {topic: cause, label: is caused by, inverse_topic: diseases, inverse_label: causes, creates: pest, headings: [caused by, pathogen, causal agent]}
  spread_by: {topic: cause, label: is spread by, inverse_topic: diseases, inverse_label: spreads, creates: pest, headings: [spread by, vector]}
  controlled_by: {topic: control, label: is controlled by, inverse_topic: uses, inverse_label: helps to control, creates: input, headings: [controlled by]}
  companion_of: {topic: companions, label: is a traditional companion of, inverse_topic: companions, inverse_label: is a traditional companion of, creates: plant, headings: [companions, companion of]}

# A quality is a yes or no that facts give in words: the phrases that affirm or deny it.
qualities:
  shade_tolerant:
    topic: light
    label: shade tolerant
    measure: shade_tolerance
    asked: [shade, shady]
    affirms: [tolerates shade, tolerate shade, shade tolerant, needs shade, half shade, partial shade, part shade, semi shade, light shade, full shade, heavy shade, some shade, dappled shade]
    denies: [cannot grow in the shade, not tolerate shade, intolerant of shade, no shade]
    hedges: [except, only, unless, if, afternoon, heat, hot, young, seedlings]
  sun_loving:
    topic: light
    label: growing in full sun
    affirms: [full sun, direct sun]
    denies: [no direct sun, out of direct sun, away from direct sun, indirect light]
  drought_tolerant:
    topic: water
    label: drought tolerant
    measure: drought_tolerance
    also: [description]
    asked: [drought]
    affirms: [drought tolerant, tolerates drought, tolerate drought, withstands drought, stands drought, stand drought, survives drought, survive drought, drought resistant, drought hardy]
    denies: [not tolerate drought, drought sensitive, sensitive to drought, susceptible to drought, not drought tolerant]
  frost_hardy:
    topic: temperature
    label: frost hardy
    measure: frost_tolerance
    asked: [frost, freeze]
    limit: {measure: killing_temperature, unit: °C, holds_to: -3, fails_from: -1, verbs: [stand, stands, survive, survives, tolerates, withstands, hardy]}
    affirms: [frost hardy, very hardy, fully hardy, winter hardy, tolerates frost, stands frost, stand frost, survives frost, survive frost, not frost tender, frost tolerant,
      tolerates light frost, stands light frost, stand light frost, stands moderate frost, stand moderate frost, stands hard frost, stand hard frost, survive hard winters]
    denies: [frost tender, half hardy, killed by frost, killed by any frost, killed by light frost, damaged by frost, damaged by any frost, frost kills, not tolerate frost, no frost]
    opposite: [tender, sensitive, kill, damage, hurt, harm, die, protect, cover]
  perennial:
    topic: lifespan
    label: perennial
    also: [description]
    asked: [perennial]
    affirms: [perennial]
    denies: [annual, biennial]
  annual:
    topic: lifespan
    label: annual
    also: [description]
    asked: [annual]
    affirms: [annual]
    denies: [perennial, biennial]
  self_fertile:
    topic: reproduction
    label: self-fertile
    asked: [self]
    affirms: [self fertile, self pollinating, self pollinated]
    denies: [not self fertile, self sterile, self incompatible]
  tree_like:
    topic: description
    label: a tree
    affirms: [tree, trees, palm]
    denies: [shrub, shrubs, bush, vine, climber, climbing, creeping, trailing, cane, herb, runners, rosette]
    hedges: []
