# How sums are asked for. Patterns match whole words of the text as `language.en.figures.plain` leaves it: in lower
# case, with numbers in digits. A line break in a pattern is ignored.

# A strange word that is one slip from one of these is taken for it.
keywords: >-
  hectare hectares acres square metre metres meter meters kilos kilograms pounds litres liters gallons quintal quintals
  tonnes bushels bigha guntha kanal marla seeds seedlings plants trees fertiliser fertilizer nitrogen phosphorus potassium
  potash ammonium sulphate nitrate manure compost harvest yield water drink space house weeks months hatch calve farrow
  served mated inseminated planted transplanted incubator january february march april august september october november
  december yesterday today tomorrow needed required spacing daily fodder silage layers broilers vegetables sowing planting
not_crops: lime date dates gram grams til may sow san rai
# All that a turn may hold besides figures, units and months, and still only add to the last question.
beside_figures: >-
  i we have has got my our it its s is was she they were on in of about around roughly only just and what how for if then a an the
  by say make that actually no sorry plot field land farm bed birds head animals them last ago old sq square per at apart
  today yesterday tomorrow now next this month early mid late served mated bred planted set sown bag bags n each spacing
shorthand: {maze: maize, maiz: maize, beens: beans, weat: wheat, hw: how, mch: much, mny: many, meny: many, wen: when, whn: when, wat: what, wht: what, rite: right, 4or: for,
  acer: acre, acers: acres, acr: acre, acrs: acres, arce: acre, arces: acres, aker: acre, ekari: acre, ekar: acre, hec: ha, hect: ha,
  hac: ha, sqm: sq m, sqft: sq ft, sft: sq ft, mtr: m, mtrs: m, ltr: l, ltrs: l, wks: weeks, wk: week, bgs: bags, bori: bags,
  sed: seed, beej: seed, mbegu: seed, khad: fertiliser, mbolea: fertiliser, fert: fertiliser, kitna: how much, kitni: how much,
  kitne: how many, ngapi: how many, egs: eggs, fed: feed, uria: urea, yuria: urea, plnt: plant, plat: plant, sept: sep}

patterns:
  # Without one of these, or the question model's flag, no sum is looked for.
  may_ask: |-
    \w*\d\w*|acres?|hectares?|ha|bighas?|bags?|sacks?|my|our|need|buy|half|quarter|dozen|hundred|thousand|one|two|three|four|
    five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|today|yesterday|tomorrow|ago|last|due|when|date|many
  is_own: my|our|need|buy
  asks: |-
    how (?:much|many|big|large|long will)|what (?:size|area|amount|quantity|yield|harvest|weight|space)|calculat\w+|work out|
    quantity|amount|number of|total|estimate\w*|expected|requirement|required|needed|is \d.{0,30}enough|enough for|convert|population|
    what (?:will|would|can) .{0,40}(?:produce|yield|give|harvest|get|eat|drink)|the most|what(?:'s| is) that
  # A message with none of these is only a subject and an amount: "seed for 2 acres".
  asks_otherwise: not|no|names?|what|which|when|why|where|how|best|can|could|should|is|are|do|does|will|would|any|help|tips?|advice|problem
  barred: |-
    spray\w*|foliar|drench\w*|pesticides?|insecticides?|fungicides?|herbicides?|weedicides?|weed ?killer|chemicals?|poison|
    medicines?|vaccin\w+|deworm\w*|inject\w*|treat\w*|cost|costs|price|profit|money|earn|income|subsidy|loan|rupees|dollars|
    labou?r\w*|workers|diesel|fuel|fencing|posts|wire|how often|why|replacer|nano|zinc|boron|sulph?ur|sulfur|feeders?|drinkers?|nest\w*|
    roosters? (?:for|per|do)|bulls? (?:for|per)|rams? (?:for|per)|bucks? (?:for|per)|cocks? (?:for|per)|sun\w*light|hours? of|
    per (?:hole|station|pot|cell)|germinat\w+|potting|drainage|(?:much|of) (?:top ?)?soil(?! test)|mulch|gravel|cubic|
    not (?:eat|feed|drink|giv|lay|tak)\w*|stopped
  own_land: (?<!by )\d+ plots?|(?:my|our|the whole|that|this) (?:\w+ )?(?:field|plot|land|farm|shamba|bed|paddock|area|acreage)s?
  own_flock: (?:my|our) (?:\w+ )?(?:flock|herd)
  to_buy: how (?:much|many) [^.?]{0,50}(?:(?:do|will|would|should|must) (?:i|we) (?:need|buy|order)|to buy)
  how_much: how much
  weighed: (?:many|much|in|total) (?:\d+ \w+ )?(?:kgs?|kilo\w*|grams|pounds|lbs?|tonnes|tons|quintals?|bushels|bags?|sacks|packs|packets|acres|hectares|litres|liters|gallons|sq|gunthas?|kanals?|cents)
  harvest: yields?|harvest|produce
  how_many_animals: how many (?!kg|kilos|bags|bales|litres|liters|gallons|pounds|lbs?|eggs|sq)\w+|the most|flock|herd|cattle|sheep|poultry|geese|oxen
  feet: ft|feet|foot|inch|inches
  how_many: how many|number of|no\.? of|population|count

  # The kinds of sum
  seed: seeds?(?! to)|seeding|setts?|rhizomes?|(?:to|can i|will it) (?:sow|drill|broadcast|plant) (?=\d|with)\w+|to (?:sow|drill|broadcast)
  fertiliser: |-
    fertili[sz]\w+|npk|n-p-k|nitrogen|phosph\w+|potas\w+|p2o5|k2o|top ?dress\w*|basal|(?:much|kg|lbs?|of) (?:actual )?[npk]|lawn feed
  yield: |-
    yields?|harvest|produce|production|output|crop from|(?:total|many|much) (?:quintals?|tonnes|tons)(?! of (?:seed|manure))|(?:get|expect|reap|come|give)\w*(?! away)|
    (?:bags|kg|kilos|tonnes|tons|quintals?|bushels)(?: \w+){0,3} from|land for \d+ ?(?:tonnes|tons|kg|bags|quintals)
  plants: |-
    seedlings|plants|trees|saplings|suckers|cuttings|cloves|bulbs|crowns|canes|vines|bushes|holes|pits|stations|slips|plugs|
    grafts|transplants|sets|palms|stands|population|fit
  feed: |-
    feeds?|feeding|eats?|food|fodder|hay|silage|mash|pellets?|grain|concentrates?|meal|ration|straw|bales|starter|finisher|
    consum\w+
  water: water|drinks?|drinking|tank
  space: |-
    space|house|housing|shed|coop|pen|barn|stable|room|floor|shelter|hutch|sty|kraal|garage|area|square|sq|fit|stock\w*
  eggs: how many (?:\w+ )?(?:eggs|trays)|egg production|eggs (?:a|per|in|from|will|do|can)|lay|for \d+ eggs|\d+ eggs
  milk: (?:much|litres of|liters of|gallons of) milk(?! replacer)|total milk|milk (?:per|a|from|yield|production|will|can)|(?:cows|goats|buffalo\w*) (?:\w+ ){0,4}\d+ (?:litres|liters|l)
  conversion: (?:how many|in|to|into) (?:acres?|hectares?|ha|square \w+|sq \w+|gunthas?|kanals?|cents)

  asks_area: |-
    how (?:much|many|big an?) (?:\w+ )?(?:land|area|ground|space|room|acres?|hectares?|ha|square|sq)|what (?:area|size)|
    (?:area|land|space|acres|hectares) (?:needed|required|for)|row length|how far will
  asks_nutrient: |-
    (?:how much|how many \w+ of|amount of|actual|^) ?(?:actual |pure )?(?:nitrogen|n|phosph\w+|p2o5|p|potassium|potash|k2o|k|nutrients?|npk)
     (?:is |are |do |does |did |will |would |am |have |content |there )*(?:in|from|i (?:get|appl\w+|put|add\w*)|\d|a bag|content)|
    contains?|supply|supplies|provides?|gives?
  replaces: replace\w*|instead of|in place of|substitut\w+|equal\w*|equivalent|same as
  lasts: how (?:long|many days|many weeks) (?:will|would|does|can|should)|last
  enough: enough|sufficient|big enough
  per_head: (?:ft|foot|feet|m|m2|metres?|meters?) (?:of \w+ )?(?:each|apiece|(?:per|a|for each) (?:bird|hen|head|animal|broiler|layer|chicken|pig|goat|sheep|cow))
  bags: bags?|sacks?|packs?|packets?|pockets?
  bales: bales?
  rows: (?:how many|number of|^) ?rows

  # Dates. Each event is a measure of the vocabulary, and needs both its start and its end to be spoken of.
  asks_date: when|date|due|(?:what|which) (?:day|month)|how (?:long|many (?:more )?days) (?:\w+ )?(?:left|to go|until|till)|expected|last day|be ready
  not_a_date_sum: |-
    how (?:often|do i|can i|to)|why|humidity|temperature|turn\w*|candl\w+|fertili[sz]\w+|urea|top ?dress\w*|irrigat\w+|water|
    spray\w*|vaccin\w+|deworm\w*|dry (?:her )?off|prun\w+|weed\w*|overdue|signs?|too late|too early|thin|flower\w*|lockdown|scan\w*|test\w*
  backwards: |-
    when (?:to|(?:should|do|must|can|shall|would) (?:i|we)(?: need to| have to)?) (?:sow|plant|transplant|serve|mate|breed|inseminate|set|start(?! (?:harvest|pick|dig|cut|expect|sell|to )\w*)|put|join|cover|incubate)|
    when (?:should|must) .{0,25}be (?:served|mated|bred|inseminated|set|planted|sown)|when should (?:the|my) (?:ram|buck|bull|boar)|
    when (?:was|were|did) .{0,25}(?:served|mated|bred|conceive|set|planted|sown)|(?:day|date) (?:to|do i|should i) (?:start|set|sow|plant|serve|mate|breed)
  will_happen: when (?:will|is|are|does|do|should) (?:my|our|she|they)
  transplanted: transplant\w*|planted out|set out|seedlings
  sown: sow(?:n|ed)?|seeded|seeds?|nursery
events:
  heat_cycle: ["heat|season|served|mated|bred|inseminated|ai", "the next|next (?:heat|date|season|cycle)|(?:heat|season) again|return|back (?:in|on|into) (?:heat|season)|repeat"]
  weaning_age: ["born|farrowed|kidded|lambed|calved|birth", "wean\\w*"]
  breeding_age: ["born|hatched|day old", "(?:start\\w*|begin) (?:to )?lay\\w*|they lay|first eggs?|point of lay|(?:can|should) (?:i|we|she) (?:be )?(?:breed|bred|mate|serve)\\w*"]
  incubation: ["eggs?|incubat\\w+|sitting|sat|broody|brooding|set|hatch\\w*", "hatch\\w*|incubat\\w+|(?:chicks|ducklings|goslings|poults|keets)|eggs .*due"]
  gestation:
    - serv\w+|mat(?:e|ed|ing)|bred|breed\w*|inseminat\w+|ai|a\.i|cover\w*|tupp\w+|join\w+|bull\w*|rams?|bucks?|boar|stallion|paired|conceive\w*|crossed|pregnant|semen|calve|farrow|lamb|kid|foal|kindle|due|birth
    - calv\w+|calf|farrow\w*|lamb\w*|kid\w*|foal\w*|kindl\w+|birth|deliver\w*|due|bab(?:y|ies)|piglets|litter|born|drop|left|to go|expect\w*|bred on
  time_to_harvest: ["sow\\w*|plant\\w*|transplant\\w*|seeded|drilled|went in|put in|in on", "harvest\\w*|ready|matur\\w+|ripe\\w*|dig\\w*|pick\\w*|pull|cut\\w*|reap|lift|sell|dry|to (?:have|eat)"]

# Words that tell the animal, when none is named.
implied:
  cattle: calve calves calving calved cow cows heifer heifers
  pig: farrow farrows farrowing farrowed sows weaner weaners piglets sty
  sheep: lambing lambed ewe ewes tupped
  goat: kid kids kidding kidded doe nanny
  horse: foal foaling
  rabbit: kindle kindling
  chicken: hatch hatching hatched chicks birds layers hens coop incubator eggs
nutrients: {N: n|nitrogen, P2O5: p|p2o5|phosphorus|phosphorous|phosphate, K2O: k|k2o|potassium|potash}
holidays: {christmas: 25 dec, xmas: 25 dec, new year: 1 jan, halloween: 31 oct, st patrick's day: 17 mar, valentine's day: 14 feb}
