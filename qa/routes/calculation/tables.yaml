# Standard figures that the sums need and the graph has no measure for. Model-written, and cited as such.
# Every pattern matches whole words of a question.

# A product: its names, then its percentages of N, P2O5 and K2O. A name comes before any that it contains.
fertilisers:
  calcium ammonium nitrate (CAN): [calcium ammonium nitrate|c\.a\.n, 26, 0, 0]
  LAN: [lan|limestone ammonium nitrate, 28, 0, 0]
  UAN: [uan|urea ammonium nitrate, 32, 0, 0]
  urea: [urea, 46, 0, 0]
  ammonium nitrate: [ammonium nitrate, 34.5, 0, 0]
  ammonium sulphate: [ammonium sul(?:ph|f)ate|sul(?:ph|f)ate of ammonia, 21, 0, 0]
  anhydrous ammonia: [anhydrous(?:\sammonia)?, 82, 0, 0]
  calcium nitrate: [calcium nitrate, 15.5, 0, 0]
  potassium nitrate: [potassium nitrate, 13, 0, 45]
  MAP: [mono-? ?ammonium phosphate, 11, 52, 0]
  DAP: [dap|d\.a\.p|di-? ?ammonium phosphate, 18, 46, 0]
  triple superphosphate: [tsp|triple super(?:\s?phosphate)?, 0, 46, 0]
  single superphosphate: [ssp|single super(?:\s?phosphate)?|super ?phosphate, 0, 16, 0]
  sulphate of potash: [sop|sul(?:ph|f)ate of potash|potassium sul(?:ph|f)ate, 0, 0, 50]
  muriate of potash: [mop|muriate(?:\sof potash)?|potassium chloride|(?<=bags of )potash, 0, 0, 60]
  Compound D: [compound d|d compound, 7, 14, 7]
  Compound L: [compound l, 5, 18, 10]
  Compound S: [compound s, 7, 21, 7]
  Growmore: [growmore, 7, 7, 7]
  blood meal: [blood ?meal, 12, 0, 0]
# What supplies each nutrient when the asker names no product.
straights: {N: urea, P2O5: DAP, K2O: muriate of potash}

# Tonnes a hectare. One with no rate goes by a soil test.
bulky:
  vermicompost: [vermi ?compost, 2-5]
  poultry manure: [(?:poultry|chicken) (?:manure|litter), 2.5-6]
  compost: [compost, 5-10]
  manure: [manure|fym|dung|gobar, 10-25]
  lime: [lime(?! (?:trees?|seedlings|plants))|limestone|dolomite, ""]
  gypsum: [gypsum, ""]

# Kilograms in a bag, by country and what it holds.
bags: {usual: 50, US: 22.6796, CA: 25, GB: 25, IE: 25, AU: 25, NZ: 25, IN urea: 45, KE yield: 90, TZ yield: 100, UG yield: 100,
  NG yield: 100, GH yield: 100, bale: 20}
pounds_per_bushel: {wheat: 60, maize: 56, soybean: 60, barley: 48, oat: 32, sorghum: 56, rye: 56, rapeseed: 50, rice: 45,
  lentil: 60, pea: 60, flax: 56, buckwheat: 48, common bean: 60, chickpea: 60}

# Whose figures serve for a group that has none of its own.
stand_ins: {bean: common bean, millet: pearl millet, pepper: bell pepper, poultry: chicken, citrus: orange}

# What has a fertiliser rate, though it is no one crop.
mixed_plantings: [vegetable garden]

# Kilograms a head a day. The first class whose `words` the question has is used, or else the last. Of its `feeds`,
# those named are worked out, or else the first `usual`. `weekly` is grams a day in each week of life, and the last
# holds from then on. `share` is dry matter as a percentage of body weight.
rations:
  broiler:
    - {name: broilers, weekly: [20-25, 50-55, 90, 130, 165-190, 165-190, 200-220], weeks: 6}
  chicken:
    - {name: growing pullets, words: chicks?|pullets?|growers|day olds?|point of lay, weeks: 18,
       weekly: [12, 18, 24, 30, 35, 40, 45, 50, 54, 58, 62, 65, 69, 72, 76, 80, 83, 85-90, 110-130]}
    - {name: bantams, words: bantams?, feeds: {feed: 0.055-0.065}}
    - {name: laying hens, feeds: {feed: 0.11-0.13}}
  duck: [{name: adult ducks, feeds: {feed: 0.15-0.2}}]
  goose: [{name: adult geese without grazing, feeds: {feed: 0.2-0.3}}]
  quail: [{name: adult quail, feeds: {feed: 0.02-0.03}}]
  guinea fowl: [{name: adult guinea fowl, feeds: {feed: 0.09-0.12}}]
  turkey:
    - {name: growing turkeys, weeks: 18, weekly: [20, 40, 65, 95, 130, 160-180, 190-220, 220-260, 250-300, 270-330, 290-360,
        310-390, 330-420, 340-450, 350-480, 360-500]}
  rabbit: [{name: adult meat rabbits, feeds: {pellets: 0.12-0.15}}]
  pig:
    - {name: suckling sows, words: suckling|lactating|nursing, feeds: {feed: 5-7}}
    - {name: dry or pregnant sows, words: sows?|gilts?|pregnant, feeds: {feed: 2-3}}
    - {name: boars, words: boars?, feeds: {feed: 2-2.5}}
    - {name: pigs from weaning to slaughter, words: to (?:finish|slaughter|market|fatten), in_all: 250-300}
    - {name: weaners, words: weaners?|piglets?, feeds: {feed: 0.5-1}}
    - {name: growers, words: growers?|growing, feeds: {feed: 1.5-2}}
    - {name: finishers, words: finish\w+|fatten\w+|baconers?, feeds: {feed: 2.5-3}}
    - {name: pigs as they grow, feeds: {feed: 1-3}}
  cattle:
    - {name: young calves, words: calf|calves, feeds: {milk: 4-6, concentrate: 0.5-1.5, hay: 0.5-1}, usual: 2}
    - {name: cattle of 400–500 kg, share: 2-3,
       feeds: {dry matter: 8-15, hay: 9-17, silage: 20-30, green fodder: 25-30, concentrate: 4-5, straw: 4-5}}
  buffalo: [{name: adult buffalo, share: 2-3, feeds: {green fodder: 25-35, straw: 4-6, concentrate: 4-6, hay: 4-6}, usual: 3}]
  goat:
    - {name: kids, words: kids?, feeds: {concentrate: 0.1-0.2, hay: 0.2-0.5, milk: 0.6-1}, usual: 2}
    - {name: adult goats of 30–50 kg, share: 3-4, feeds: {dry matter: 0.9-2, hay: 1-2.2, green fodder: 3-5, concentrate: 0.2-0.3}}
  sheep:
    - {name: fattening lambs, words: lambs?, share: 3-4, feeds: {concentrate: 0.5-1, hay: 0.3-0.6}, usual: 2}
    - {name: adult sheep, share: 2-4, feeds: {hay: 1.5-2, green fodder: 4-6, silage: 3-5, concentrate: 0.2-0.4}}
  horse:
    - {name: ponies of 250 kg, words: pony|ponies, share: 1.5-2.5, feeds: {hay: 4-6}}
    - {name: horses of 500 kg, share: 1.5-2.5, feeds: {hay: 8-12}}
  donkey: [{name: donkeys, share: 1.3-1.8, feeds: {straw and hay: 3-4}}]
  alpaca: [{name: adult alpacas, share: 1.5-2, feeds: {hay: 1-1.5}}]
feed_names: {hay: hay|bales?, silage: silage, green fodder: green fodder|fodder|napier|grass, straw: straw, milk: milk,
  concentrate: concentrates?|grain|meal|pellets?|cake, dry matter: dry matter|dm}
water_per_feed: 1.8-2.2  # litres for each kilogram, for growing birds
