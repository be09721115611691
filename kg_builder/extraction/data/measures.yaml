# When a figure in a sentence is a measure. In `says`, QTY stands for the figure in question and NUM for any other.
# `unless` is looked for in the figure's clause. `within` bounds what is believable, in the measure's unit.
# Within a topic, the first measure that fits takes the figure.

row_spacing:
  says: >-
    (?:rows?|drills|ridges|furrows) (?:[a-z]+ |NUM ){0,3}QTY(?: \(NUM\))? apart |
    QTY(?: \(NUM\))? (?:apart )?between (?:the |each )?(?:rows?|ridges|drills|furrows|lines) |
    (?<!in[- ])(?<!in- )(?<!intra[- ])(?:inter-? ?)?rows?(?: to row)? (?:spacing|width|distance)s?:? (?:[a-z]+ ){0,3}QTY |
    QTY inter-? ?r?ow | (?:rows|lines|furrows|ridges) (?:[a-z]+ ){0,2}spaced (?:at )?QTY |
    (?<!in[- ])rows?:? (?:spaced |at )*QTY(?! deep| long| wide|.* row gap) | between (?:the )?rows:? (?:is |of )?QTY |
    how far apart\b.*\brows\b.*\? (?:[a-z]+ ){0,2}QTY | QTY(?: \(NUM\))? rows | QTY(?: \([^)]*\))? row gap
  within: [5, 2000]
plant_spacing:
  says: >-
    QTY(?: \(NUM\))? (?:apart|between (?:the |each |two )?(?:plants?|trees|seedlings|bushes|sets|cloves)|each way|(?:spacing )?(?:with)?in[- ](?:the )?rows?) |
    (?:in|intra|within)-? ?rows? spacing:? (?:[a-z]+ ){0,3}QTY |
    (?:spac(?:e|ed|ing)|thin(?:ned|ning)?):? (?:[a-z]+ ){0,3}QTY(?! tall| high| deep| ?x| ?×| by| between (?:the )?(?:rows|ridges|beds|lines)) |
    how far apart\b.*\? (?:[a-z]+ ){0,2}QTY | (?:between|^) ?plants:? QTY | plant[- ]to[- ]plant:? (?:[a-z]+ ){0,3}QTY
  unless: emitters? | posts? | wires? | traps? | stakes? | drains? | nodes? | (?:beds|tubes?|lamps?|drilling)\b.*QTY
  within: [1, 2500]
sowing_depth:
  says: >-
    (?:sow|plant|seed|drill|cover|set|bur[yi]|clove|bulb|tuber)\w*\b.*(?:QTY(?: \(NUM\))? deep |
    depth of (?:about )?QTY) | how deep\b.*\b(?:sow|plant)\w*\b.*\? (?:[a-z]+ ){0,2}QTY |
    (?:sowing|planting|seeding) depth:? (?:[a-z]+ ){0,3}QTY
  unless: >-
    water | roots? | dig | till\w* | plou?gh\w* | mulch\w* | loosen | containers? | pots? (?:at least|that|about) |
    soils? (?:at least|that|over) | trench\w*
  within: [0.1, 35]
seed_rate:
  says: >-
    (?:seed(?:ing)? rate|sowing rate|sown? at|drilled at)\b.*QTY | QTY of seeds? | ^(?:sow|drill) (?:[a-z]+ ){1,3}at QTY
  unless: yield\w* | fertili\w+ | nitrogen
  within: [0.05, 6000]
germination_time:
  says: >-
    (?:germinat|sprout|emerge)\w*:? (?:[a-z]+ ){0,4}(?:in|within|takes?|after|taking) (?:[a-z]+ ){0,2}QTY |
    takes? (?:\w+ ){0,2}QTY (?:or more )?to (?:germinate|sprout|emerge) | germination:? QTY
  unless: stratif\w+ | adults? | larvae | to transplanting
  within: [1, 1100]
germination_temperature:
  says: >-
    germinat\w+\b.*\b(?:at|between|temperatures?(?: of| is)?:?) (?:about |around )?QTY |
    QTY(?: \(NUM\))? (?:for|to) (?:\w+ )?germinat\w+
  unless: stratif\w+ | stor\w+ | dorman\w+ | inhibit\w* | spores? | poor\w*
  within: [1, 42]
storage_temperature:
  says: >-
    (?:stor(?:e|ed|es|age|ing)|keeps?|kept)\b.*\b(?:at|between|temperatures?(?: of)?:?) (?:about |around )?QTY
  unless: seeds? | seedlings | cur(?:e|ed|ing) | above | delay | prevent | injur\w+
  within: [-25, 25]
  topic_needed: yes
storage_life:
  says: (?:stor(?:e|ed|es)|keeps?|kept|lasts?|shelf life)\b.*QTY
  unless: seeds? | cur(?:e|ed|ing) | before | after | dry for
  within: [1, 1900]
  topic_needed: yes
killing_temperature:
  says: >-
    hardy (?:[a-z]+ ){0,2}to (?:[a-z]+ ){0,3}QTY |
    (?:tolerat|withstand|surviv)\w+ (?:[a-z]+ ){0,3}(?:down to|as low as) (?:[a-z]+ ){0,3}QTY |
    killed (?:[a-z]+ ){0,5}(?:at|below|by) (?:about |around )?QTY
  unless: seeds? | buds? | flowers? | blossoms? | young | top growth | fruits? | leaves | cultivars? | forms?
  within: [-65, 12]
optimal_temperature:
  says: >-
    (?:best|optim\w+|ideal\w*|prefer\w*|thriv\w+)\b.*\b(?:temperatures?|at|between)\b.*QTY |
    temperatures?\b.*QTY.*\b(?:best|optim\w+|ideal)
  unless: >-
    germinat\w+ | stor\w+ | seeds? | sow\w* | night\w* | soil | below | above | tolerat\w+ | cuttings | water |
    incubat\w+
  within: [4, 40]
absolute_temperature:
  says: tolerat\w+\b.*annual temperature (?:[a-z]+ ){0,4}QTY
  within: [-10, 45]
hardiness_zone:
  says: (?:usda|hardiness|hardy|perennial|grown?s?)\b.*\bzones?:? QTY
  unless: heat | sunset | annual | ahs | storage
  within: [1, 13]
absolute_ph:
  says: tolera\w+\b.*\bph (?:[a-z]+ ){0,5}QTY
  unless: prefer\w* | best | optim\w+ | ideal\w*
  within: [2.5, 10.5]
  spans: yes
optimal_ph:
  says: ph:? (?:[a-z]+ ){0,5}\(?QTY | QTY ph
  unless: >-
    below | above | under | over | lower | higher | less | tolera\w+ | falls? | drops? | juice | water ph | exceeds? |
    as (?:low|high) as | up to | down to
  within: [3.5, 9]
absolute_rainfall:
  says: tolerat\w+\b.*(?:rainfall|precipitation) (?:[a-z]+ ){0,4}QTY
  within: [100, 9000]
optimal_rainfall:
  says: >-
    (?:needs?|requires?|best|prefers?|optim\w+|ideal\w*)\b.*(?:(?:rainfall|precipitation) (?:[a-z]+ ){0,4}QTY |
    QTY(?: \(NUM\))? (?:of )?(?:annual )?rain\w*)
  unless: week\w* | month\w*
  within: [100, 6000]
daily_water:
  says: >-
    drinks? (?:[a-z]+ ){0,3}QTY.*\b(?:day|daily) | drinks? (?:[a-z]+ ){0,3}QTY |
    QTY(?: \(NUM\))? of (?:\w+ )?water (?:a|per|each) day
  unless: week | flock | herd
  within: [0.02, 250]
  realm: animal
time_to_bearing:
  says: >-
    (?:bear|fruit|crop)\w* (?:[a-z]+ ){0,4}(?:in|after|within|at|when) (?:about )?QTY |
    QTY (?:\w+ ){0,3}(?:to|before) (?:\w+ )?(?:bear|fruit|come into bearing)\w*
  unless: seeds? germinat\w+ | stor\w+ | keeps? | rotat\w+ | same | again
  within: [1, 40]
  topic_needed: yes
time_to_harvest:
  says: >-
    (?:ready|matur(?:e|es|ity)|harvest(?:ed)?):? (?:[a-z]+ ){0,4}(?:in|within) (?:[a-z]+ ){0,2}QTY |
    ^harvest: QTY$ | QTY (?:[a-z]+ ){0,3}to (?:reach )?(?:matur\w+|harvest) |
    (?:ready|matur\w+|harvest\w*|picking|crop)\b.*QTY (?:after|from) (?:\w+ )?(?:sowing|seed\w*|planting|transplant\w+)
  unless: >-
    (?:after|of|from) (?:\w+ )?(?:flowering|pollination|bloom\w*|fruit set|silking) |
    before | every | spray\w* | critical | weed\w* | seedlings | for transplanting | cut back | interval
  within: [14, 730]
  realm: plant
crop_yield:
  says: (?:yield|produc|harvest|crop)\w*\b.*QTY
  unless: >-
    record | fertili\w+ | manure | nitrogen | compost | apply | applied | oil | lime | loss\w* | increas\w+ | reduc\w+ |
    by QTY | seed rate | straw
  within: [0.1, 300]
milk_yield:
  says: >-
    QTY(?: \(NUM\))? (?:of milk )?(?:a|per|each) day | milk\b.*QTY | QTY of milk daily
  unless: water | drinks? | lactation | year | calf | calves | kids | lambs | fed | feed
  within: [0.2, 80]
  realm: animal
  topic_needed: yes
egg_yield:
  says: QTY (?:[a-z-]+,? ){0,4}eggs? (?:a|per|each|every|in a) year | QTY (?:[a-z-]+ ){0,3}eggs annually
  within: [10, 370]
  realm: animal
height:
  says: >-
    (?:grow|reach|stand|attain)\w*\b.*(?:QTY(?: \(NUM\))? (?:tall|high|in height) | heights? of (?:[a-z]+ ){0,2}QTY) |
    (?:is|are) an? .*QTY(?: \(NUM\))? (?:tall|high|in height) | height:? QTY |
    ^\W*(?:[a-z ]+:\s)?QTY(?: \(NUM\))? (?:tall|high|h) | QTY at the (?:withers|shoulder)
  unless: >-
    flowers? height | (?:stem|head|fruit|leaf|comb|perch) height | cutting height | mowing | when | once | until |
    seedlings? | cuttings? | shoots | fenc\w+ | trellis | supports? | stakes? | cultivars? | forms? | variet\w+ |
    altitudes? | elevations? | after | years? | roost | specimen | spikes?
  within: [0.01, 120]
spread:
  says: >-
    (?:tall|high|height|h)\b.{0,25}QTY(?: \(NUM\))? (?:wide|across|in spread|w) |
    (?:spread|width)(?::| of) (?:about )?QTY
  unless: forms? | leaves | leaf | flowers? | fruits? | trunk | beds? | rows? | cultivars? | ridges?
  within: [0.02, 50]
  realm: plant
weight:
  says: >-
    (?:adults?|hens?|roosters?|cocks?|males?|females?|cows?|bulls?|ewes?|rams?|does|bucks?|sows?|boars?|birds|they)\b.*weigh\w* (?:[a-z]+ ){0,3}QTY
  unless: eggs? | birth | born | fleeces? | record | carcass\w* | weeks? | months? | when | day
  within: [0.05, 1800]
  realm: animal
floor_space:
  says: >-
    QTY(?: \(NUM\))? (?:[a-z]+ ){0,4}(?:per|for each|each)
  unless: birds per | runs? | outdoors? | outside | pasture | range | yard
  within: [0.02, 30]
  realm: animal
gestation:
  says: (?:gestation|pregnan\w+)\b (?:[a-z]+ ){0,5}QTY | QTY gestation
  unless: last NUM | last QTY | final | first | during
  within: [20, 450]
  realm: animal
incubation:
  says: (?:incubat|hatch)\w+ (?:[a-z]+ ){0,4}QTY | eggs hatch (?:in|after) (?:about )?QTY | QTY to hatch
  unless: virus | disease | symptoms | before | within
  within: [10, 60]
  realm: animal
weaning_age:
  says: wean\w* (?:[a-z]+ ){0,3}QTY
  within: [14, 400]
  realm: animal
heat_cycle:
  says: (?:heat|o?estrus|o?estrous)\b.*every QTY | o?estrous cycle (?:[a-z]+ ){0,3}QTY
  within: [10, 35]
  realm: animal
breeding_age:
  says: (?:(?:start|begin)s? (?:to )?lay\w*|sexual(?:ly)? matur\w+|puberty|first bred) (?:[a-z]+ ){0,3}QTY
  within: [1, 72]
  realm: animal
litter_size:
  says: litters? (?:size )?(?:of|is|averages?) (?:about )?QTY | QTY (?:\w+ )(?:per|in a|a) litter
  within: [1, 20]
  realm: animal
longevity:
  says: (?:lives?|living|life ?span|life expectancy) (?:[a-z]+ ){0,4}QTY
  unless: seeds? | spores? | oldest | record | soil
  within: [0.5, 5000]
