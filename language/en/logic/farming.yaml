# Farming words for the parser. Each kind, category and measure of the graph is also known by its own name.

# What spreads or attacks is recorded of a disease, so "the virus that causes tungro" reads as tungro itself.
filler: >-
  receive, rise, climbs to, go up, drops to, falls to, pick, peak, hover, run, sit, read, show, result, reading, soil test, tested,
  property, acreage, paddock, bed, orchard, location, district, village, earth, environment, raise, rear, succeed, perform,
  fare, work, viable, feasible, fit, appropriate, right for, become, attain, achieve, develop, finish, continue, carry on,
  keep, own, degrees, range of, figure, seen, appear, turn up, show up, present, gives,
  virus that causes, fungus that causes, bacterium that causes, bacteria that cause,
  yard, backyard, allotment, cultivate, put, try, region,
  soil, ground, land, field, plot, garden, farm, site, area, climate, conditions, spot, place, weather, get, got, stay,
  remain, keep to, keep growing, reach, take, well, good, do well, happy, ok, okay, fine, species, test, reads, level, range, value,
  hit, goes, come, grown, growing, plant, use, found, occur, problem,
  member, belong, full grown, fully grown, adult, when mature, at maturity, requirement, go, see, measures

cues:
  prefer: happiest, flourish, enjoy, perfect, ideally, prefer, preferred, preference, ideal, optimal, optimum, best, thrive, need, require, want, like, love, loving, favour, favor, use
  tolerate: >-
    tolerate, put up, get on, deal with, hold up, stand up to, tolerant, tolerance, stand, withstand, handle, cope, survive, bear, endure, put up with, take, grow, get by,
    manage, suit, suitable, suited, my, we get, it gets, absolute, accept, adapted, live in, live with, for
  kinds: variety, breed, cultivar

classes:
  growable:
    names: [crop, plant]
    words: plant, i grow, we grow, i plant, we plant, i sow, to grow, to plant, to sow, what grows, be grown, what will grow, what would grow, what can grow, thing
  crop: {names: [crop, "plant:"], words: crop}  # a plant in a grower's table is a crop, unless it is said to be else
  livestock: {words: "animal, farm animal, livestock", plural: livestock}
  pest: {words: "pest, bug"}
  disease: {words: "disease, illness, infection"}
  weed: {words: weed}
  problem: {names: [pest, disease], words: problem}
  remedy: {names: [input, practice], words: "treatment, remedy, control method, control measure, method, way, measure, product"}
  cereal: {words: "grain, grain crop, cereal grain"}
  legume: {words: "pulse, leguminous"}
  oilseed: {words: "oil crop, oil seed"}
  root: {words: "root crop, root vegetable, tuber, tuber crop, roots and tubers", plural: root crops}
  vegetable: {names: [vegetable, root], words: "veg, veggie"}
  forage: {words: fodder, plural: forage crops}
  fibre: {words: fiber, plural: fibre crops}
  fish: {words: fishes, plural: fish}
  shrub: {words: bush}
  climber: {words: vine}
  houseplant: {words: "house plant, indoor plant"}
  poultry: {words: "bird, fowl", plural: poultry}
  tree: {words: tree, or_has: [crop, tree_like]}
  fruit tree: {names: [fruit], words: fruit tree, unless_denied: tree_like}
  nut tree: {names: [nut], words: nut tree, unless_denied: tree_like}
  fungus: {words: fungal, plural: fungal diseases}
  bacterium: {words: "bacterial, bacteria", plural: bacterial diseases}
  virus: {words: viral, plural: viral diseases}

links:
  afflicts:
    path: [has_pest|has_disease]
    verbs: >-
      attack, affect, infect, infest, eat, eaten, feed on, damage, harm, bother, trouble, plague, strike, hit, get, catch,
      suffer, suffer from, susceptible, prone, vulnerable, go for, go after, target, host, afflict, contract, prey on, hurt, destroy, ravage, beset, get attacked, fall to, come down with, known from
    reverse_nouns: host, host plant, host crop
    implicit: true
    reads: [recorded on, recorded with]
    denies: [not recorded on, not recorded with]
    ends: [problems, hosts]
  infests:
    path: [has_weed]
    verbs: infest, compete with, affect, invade, trouble
    implicit: true
    reads: [recorded as weeds of, recorded with]
    denies: [not recorded as weeds of, not recorded with]
    ends: [weeds, crops]
  infects:
    path: [~caused_by, ~has_disease]
    verbs: attack, affect, infect
    nouns: host
  cause:
    path: [caused_by]
    verbs: cause, behind, responsible for, due to
    nouns: cause, causal agent, pathogen, causal organism
    reads: [that cause, caused by]
    denies: [not recorded as causing, not recorded as caused by]
    ends: [organisms, diseases]
  vector:
    path: [spread_by]
    verbs: spread, transmit, carry, vectored, pass on
    nouns: vector, carrier
    reads: [that spread, spread by]
    denies: [not recorded as spreading, not recorded as spread by]
    ends: [pests, diseases]
  control:
    path: [controlled_by]
    verbs: >-
      control, treat, manage, kill, stop, get rid of, work on, work against, work for, against, help with, help against,
      deal with, fight, combat, suppress, tackle, cure, prevent, reduce, curb, eliminate, keep down, useful against, effective against
    nouns: control
    implicit: true
    reads: [that help to control, controlled by]
    denies: [not recorded as controlling, not recorded as controlled by]
    ends: [measures, problems]
  companion:
    path: [companion_of]
    verbs: go with, go well with, grow well with, pair with
    nouns: companion, companion plant, companion crop
    reads: [that are traditional companions of, that have as a companion]
    denies: [not recorded as companions of, not recorded as companions of]
    ends: [plants, plants]

scales:
  ph:
    measures: [absolute_ph, optimal_ph]
    preferred: [optimal_ph]
    words: ph, alkaline, alkalinity
    opposites: acid, acidic, acidity
    tolerance: true
    within: [0, 14]
  temperature:
    measures: [absolute_temperature, optimal_temperature]
    preferred: [optimal_temperature]
    words: temperature, temp, heat, hot, warm, c, summer, highs
    opposites: cool
    most: hottest, warmest
    more: hotter, warmer
    least: coolest, coldest
    less: cooler, colder
    tolerance: true
    units: [degC, degF, degree]
    within: [0.01, 60]
  freezing:
    measures: [killing_temperature]
    words: temperature, cold, frost, winter, c
    tolerance: true
    point: reaches_below
    units: [degC, degF, degree]
    within: [-70, 0]
  hardiness:
    measures: [killing_temperature, hardiness_zone, absolute_temperature, optimal_temperature]
    opposites: hardy, cold hardy, winter hardy, frost hardy, cold, hardiness
    least: hardiest
    less: hardier
    end: low
    within: [1, 0]  # it ranks, but takes no figure
  zone:
    measures: [hardiness_zone]
    words: zone, usda zone, hardiness zone, usda, hardy in zone, hardy to zone, usda hardiness zone, hardy in usda zone, hardy to usda zone
    tolerance: true
    within: [1, 13]
  rainfall:
    measures: [absolute_rainfall, optimal_rainfall]
    preferred: [optimal_rainfall]
    words: >-
      rain, rainfall, precipitation, water, annual rain, annual rainfall, yearly rain, yearly rainfall, rain a year, rain per year,
      rainfall a year, rainfall per year, rain annually, rainfall annually, rain yearly, rainfall yearly,
      rain each year, rainfall each year, annual precipitation, wet
    opposites: drought
    most: wettest
    more: wetter
    least: driest
    less: drier
    tolerance: true
    units: [mm]
  thirst: {measures: [optimal_rainfall], most: thirstiest, more: thirstier}
  drink: {measures: [daily_water], words: "drink, water", most: thirstiest, more: thirstier}
  maturity:
    measures: [time_to_harvest, crop_cycle]
    words: mature, maturity, ripen, ripe, harvest, harvestable, ready, pick, days, time, growing time, to crop, days to maturity, days to harvest, time to harvest, duration, to grow
    most: slowest, latest
    more: slower, later
    least: fastest, quickest, earliest, soonest
    less: faster, quicker, earlier, sooner
    point: at_most
    units: [day, week, month]
  season: {measures: [crop_cycle, time_to_harvest], words: "season, growing season, crop cycle, cycle, growing period", point: at_most}
  bearing:
    measures: [time_to_bearing]
    words: bear, bear fruit, to fruit, start bearing, start fruiting, start cropping, come into bearing
    most: slowest, latest
    more: slower, later
    least: fastest, quickest, earliest, soonest
    less: faster, quicker, earlier, sooner
    point: at_most
  germination:
    measures: [germination_time]
    words: germinate, sprout, come up
    most: slowest
    more: slower
    least: fastest, quickest, soonest
    less: faster, quicker, sooner
    point: at_most
  germination_heat: {measures: [germination_temperature], words: "germinate, sprout", tolerance: true}
  height:
    measures: [height]
    words: height, mature height, tall, high, size
    opposites: short
    most: tallest, highest, biggest, largest
    more: taller, higher, bigger, larger
    least: shortest, smallest, lowest
    less: shorter, smaller, lower
    units: [m, cm, foot, inch]
  width: {measures: [spread], words: "wide, across", most: widest, more: wider, least: narrowest, less: narrower}
  weight:
    measures: [weight]
    words: weigh, weight, heavy
    most: heaviest, biggest, largest
    more: heavier, bigger, larger
    least: lightest, smallest
    less: lighter, smaller
    units: [kg, pound, g]
  yield: {measures: [crop_yield], words: "yield, produce, productive", more: outyield, units: [tonne, short_ton, decitonne]}
  milk: {measures: [milk_yield], words: "milk, milk yield, a day"}
  eggs: {measures: [egg_yield], words: "egg, lay, eggs a year, eggs per year"}
  lifespan: {measures: [longevity], words: "live, lifespan, life span, life"}
  gestation: {measures: [gestation], words: "pregnancy, pregnant"}
  incubation: {measures: [incubation], words: "hatch, incubate"}
  litter: {measures: [litter_size], words: litter}
  spacing: {measures: [plant_spacing], words: "spacing, spaced, apart, space, room"}
  housing: {measures: [floor_space], words: "space, room"}
  depth: {measures: [sowing_depth], words: "deep, sown", most: deepest, more: deeper, least: shallowest, less: shallower}
  storage: {measures: [storage_life], words: "store, keep"}

conditions:
  shade: {has: shade_tolerant, words: "shade, shady, shaded, under shade, partial shade, part shade, light shade, semi shade, some shade"}
  sun: {has: sun_loving, words: "full sun, sun, sunny, full sunlight, direct sun, direct sunlight"}
  drought: {has: drought_tolerant, words: "drought, drought resistant, drought hardy, drought proof, resist drought, resistant to drought"}
  frost: {has: frost_hardy, words: "frost, frost hardy, light frost, frost resistant, resist frost"}
  tender: {has: frost_hardy, holds: false, words: "frost tender, killed by frost, frost sensitive, sensitive to frost"}
  perennial: {has: perennial, words: perennial}
  annual: {has: annual, words: annual}
  self fertile: {has: self_fertile, words: "self fertile, self pollinating"}
  acid: {figure: [ph, covers, 5], words: "acid, acidic, sour"}
  alkaline: {figure: [ph, covers, 8], words: alkaline}
  heat: {figure: [temperature, covers, 35], words: "heat, hot"}
  nightshades: {stated: [family, Solanaceae], words: "nightshade family, nightshade, solanaceous, potato family"}
  grasses: {stated: [family, Poaceae], words: grass family}
  peas: {stated: [family, Fabaceae], words: "pea family, bean family, legume family"}
  roses: {stated: [family, Rosaceae], words: rose family}
  mints: {stated: [family, Lamiaceae], words: mint family}
  daisies: {stated: [family, Asteraceae], words: "daisy family, aster family"}
  carrots: {stated: [family, Apiaceae], words: "carrot family, umbellifer"}

class_labels: category, type, group, class, crop type, plant type, crop group, crop category
stated_measures: family
compared: >-
  time_to_harvest, time_to_bearing, crop_yield, milk_yield, egg_yield, weight, optimal_temperature, optimal_rainfall,
  optimal_ph, hardiness_zone, height, plant_spacing, gestation, litter_size, daily_water, floor_space, longevity,
  crop_cycle, absolute_temperature, absolute_rainfall, absolute_ph, storage_life
