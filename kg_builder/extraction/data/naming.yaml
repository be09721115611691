# How pages name their subjects, and what a name or a description tells of its kind.
# Entries are regular expressions, matched as whole words in any case, except where they are called plain words.

# Around the subject in a title. They are taken off either end, again and again.
title_openers: >-
  common(?=.* (?:diseases|pests|problems)) |
  (?:dairy|meat|laying)(?= (?:goats|cows|cattle|sheep|chickens|hens|rabbits|ducks)) | how (?:to|do (?:i|you)) |
  when to |
  (?:the |an? |your )?(?:\w+['’]s? )?(?:complete |ultimate |essential |beginners? |quick |practical |simple )*guide (?:to|for|on) |
  (?:all|everything(?: you need to know)?|facts|learn) about | about |
  (?:\d+ )?(?:\w+ )?(?:tips|secrets|steps|ways|advice|notes|instructions) (?:for|on|to) | an? introduction to |
  (?:plant|grow|sow|harvest|store|prune|raise|keep|breed|identify|control|manage|treat|prevent|propagate|use|spot)(?=,| and |
  &) | grow(?:ing)?(?: your own)? | planting | sowing | harvest(?:ing)? | storing | store | pruning | prune | raising |
  raise | keeping | rearing | cultivating | propagating | sow | (?:care|caring) (?:for|of) | look(?:ing)? after |
  (?:cultivation|production|management|control|culture|aquaculture|farming) of | commercial | urban | backyard |
  essential | smallholder | small[- ]scale | modern | profitable | successful | sustainable | improved | intensive | practical | forcing |
  (?:cultivation|production) (?:process|practices|technology|guide|guidelines) (?:for|of|on) | mastering | protect(?:ing)? your |
  (?:a |the )?(?:training )?(?:manual|handbook|booklet) (?:on|for|of) |
  domestic(?:ated)? | package of practices (?:for|of) | managing | manage | controlling | control | identifying |
  identify | treating | treat | preventing | prevent | get(?:ting)? rid of | dealing with | understanding |
  (?:list of )?(?:common )?(?:(?:insect )?pests|diseases)(?: (?:and|&) (?:pests|diseases))? of | list of |
  what (?:is|are) | meet | successfully | and | the | an? | your(?: own)? | great | perfect | best |
  organic(?! (?:farming|matter)) | (?:life[- ]?cycles?|life history|disease cycle|biology) of | making |
  how(?= .* (?:is|are) (?:made|produced)$)
after_how_to: plant | keep | breed | use | spot | make | feed | water
title_closers: >-
  (?:breeds? |variety )?(?:list |comparison )*(?:charts?|tables?|list) | breeds |
  (?:(?:growing|grow|care|planting|production|breed|crop|farming|growers?['’]?s?|complete|management|pest management) )*(?:guides?|guidelines|profile|fact ?sheet|facts|information|info|basics|tips|101|overview|notes|manual|handbook) |
  made easy | faqs? | frequently asked questions | (?:production|feeding|health) and management |
  care | growing | cultivation(?: practices)? | production(?: technology)? | planting | harvesting | seeds | plants |
  breed | for sale | successfully | organically | (?:common )?(?:diseases|pests|problems) | identification | and | & |
  varieties | characteristics | uses | origin | history | benefits | traits | temperament | description | pictures | photos |
  life[- ]?cycles? | life history | (?:is|are) (?:made|produced)
# These end a subject's name only when what is left is a known name: "goat farming", but not "organic farming".
soft_closers: >-
  farming | keeping | management | control | plant | trees? | bush(?:es)? | vines? | crops? | disease | culture |
  pruning | bulbs? | feeding | nutrition | health | rearing | breeding | husbandry | making | biology | disease cycle
# Plain words: names that mean a known subject in a title, and something else in prose.
title_names:
  chicken: layer | layer bird | poultry layer | poultry layer bird | baby chick
prepositions: >-
  in | on | of | for | from | at | with | under | without | like | that | this | indoors | outdoors | step by step
not_a_subject: >-
  (?:choosing|buying|building|installing) an? .* | .* review |
  (?:category|template|talk|user|special|file|help|portal|property|wikipedia|form|concept)(?: talk)?:\S.* |
  .*\(disambiguation\) | .*\brecipes?\b.* |
  .*\b(?:soups?|salads?|pies?|tarts?|cakes?|stews?|gratin|risotto|sauce|chutney|casserole|smoothie|jam)$ |
  .*\b(?:fork|spade|trowel|hoe|rake|shears|secateurs|pruner|glove|sprayer|wheelbarrow|planter|kit|gift card)s?$ |
  .*\b(?:not found|privacy|terms of|log ?in|search results|festival|prices?)\b.* | home(?: ?page)? | welcome\b.* |
  index | about(?: us)? | contact(?: us)? | main page | news | blog | shop | list of (?!.*(?:diseases|pests)).*

known_as: >-
  (?:also |commonly |often |usually |sometimes |variously |otherwise |popularly )(?:known as|called|named|referred to as) |
  known (?:\w+ ){0,3}as | common names? (?:includes?|is|are|of)? ?
causes: (?:causal|causative) (?:agent|organism) of | (?:that|which) causes

# Plain words that keep their capital in a name.
proper: >-
  african | american | arabian | asian | australian | brazilian | british | californian | california | canadian |
  chilean | chinese | colorado | dutch | egyptian | english | european | french | german | greek | himalayan | indian |
  irish | italian | japanese | jerusalem | korean | mexican | manchurian | persian | peruvian | russian | scotch |
  scots | siberian | spanish | swiss | tasmanian | turkish | virginia | welsh | atlantic | pacific | brussels
not_latin: >-
  see | text | there | many | various | several | about | latin | greek | species | disease | virus | family | genus |
  \w+ation | also
latin_genus: \w+(?:a|us|um|is|on|ix|ex|ax|ne|es|er)
latin_epithet: >-
  [\w-]+(?:a|us|um|is|ii|ens|ans|ale|ense|oides|color)
latin_ending: \w+(?:a|ae|um|us|is|ii|i|ens|ans|es|ex|ix|ox|or|on|ale|are|ense|er|o|os|as|ys|e)

# The last word of a problem's name gives its kind and category.
problem_heads:
  disease fungus: mildew | rust | smut | scab | anthracnose | mou?ld | ergot | bunt | blast | scurf
  disease virus: virus | mosaic | viroid | pox | influenza | flu
  disease deficiency: deficiency
  disease: >-
    blight | rot | wilt | canker | spot | speck | blotch | disease | dieback | curl | gall | scorch | yellows | streak |
    fever | clubroot | damping[- ]off | knot | chlorosis | necrosis |
    (?!diagn|symbi|metamorph|progn|mit|mei|osm)\w{4,}(?:osis|iasis) | \w{3,}itis | syndrome | disorder
  pest mite: mites?
  pest nematode: nematodes? | eelworms?
  pest mollusc: slugs? | snails?
  pest parasite: louse | lice | ticks? | flukes? | (?:round|tape|lung|hook)worms?
  pest insect: >-
    aphids? | beetles? | weevils? | moths? | (?:white|saw|black|green)?fl(?:y|ies) | (?:mealy)?bugs? | borers? |
    (?:leaf)?miners? | \w*hoppers? | caterpillars? | maggots? | grubs? | thrips | midges? | psyllids? | loopers? |
    (?:army|cut|wire|horn|boll|bud|ear|web|root|fruit|cabbage|pin)worms? | (?:leaf)?rollers? | scales? | adelgids? |
    chafers?
# Plain words that are no part of a problem's name.
not_modifiers: >-
  tree | crop | fatal | non-fatal | longest-known | well-known | widespread | common | frequent | occasional | worst |
  dangerous | deadly | contagious | soil-borne | soilborne | seed-borne | potential | first | only | another |
  possible | your | our | his | them | remove | destroy | watch | see | find | suffer | carry | spread | transmit |
  while | during | after | before | then | so | too | less | least | much | a | an | the | of | to | by | from | for |
  with | in | on | at | as | and | or | but | is | are | be | was | were | been | has | have | can | may | will | not |
  no | this | that | these | those | some | many | most | several | various | other | such | any | all | few | its |
  their | also | like | include | includes | against | get | gets | cause | causes | serious | severe | major | minor |
  main | important | fungal | viral | insect | pest | plant | especially | often | very | more | certain | adult |
  young | small | large | tiny | two | three | both | when | if | where | which | than | prevent | control | avoid |
  reduce | attract | attracts | develop | encourage | encourages | kill | deter | repel | called | known | different |
  new | same | similar | each | one | about | into | through | between | infectious | foliar | destructive | harmful |
  second | third | fourth | last | recurring | seedbed | lesser | beneficial | predatory | parasitic | it | they | even
participle_modifiers: >-
  mottled | bearded | horned | legged | lined | tailed | headed | marmorated | red | seed | weed | spotted | striped |
  banded | winged | footed | backed | tarnished | imported | ring | curly | woolly | early | mealy | scaly | damping |
  belly | lily

# Plain words that a page about farming is thick with, as they start.
farm_words: >-
  sow | harvest | cultiva | crop | soil | farm | livestock | pest | fertili[sz]er | irrigat | seedling | garden |
  grower | orchard | pasture | graz | poultry | breeds?\b | aquacultur | agricultur | manure | compost | weed |
  fungicid | insecticid | herbicid | prun | mulch | yield | planting | planted | hens?\b | flock | herd | fodder |
  forage | watering | full sun | frost | germinat | hatchery | infest | dairy | coop\b | veterinar | transplant |
  egg production | pollinat | blight | mildew | hardiness | broody

# Words near the top of a page that make a kind likelier.
kind_signs:
  livestock: >-
    livestock | aquacultur\w+ | maricultur\w+ | farmed | fish farm\w* | poultry | reared | food fish |
    for (?:meat|wool|milk|eggs)
  pest: pests? | parasit(?:e|es|ic) | infest\w+ | larvae feed | damag\w+ | plant[- ]pathogenic
  disease: plant pathogens? | diseases? | symptoms | infect\w+
  weed: weeds? | noxious
  other: dogs? | pets? | (?-i:born) | album | film | novel | software | tablespoons? | teaspoons? | oven
# A page on a disease with a scientific name opens with one of these.
harm: diseases? | pathogen\w* | infect\w+ | caus\w+ | fung\w+ | virus\w* | bacteri\w+ | parasit\w+ | mou?ld
organism: >-
  species | breeds? | cultivars? | variet(?:y|ies) | genus |
  (?:is|are) (?:an?|the|one of the) (?:[\w,-]+ ){0,6}(?:plant|tree|shrub|herb|vegetable|fruit|crop|grass|vine|perennial|annual|biennial|weed|legume|cereal|bird|fish|animal|flower)s? |
  grow | growing | grown | sow | plant | planting | harvest | raising | keeping

# What follows a new name in the sentence that makes it a farm subject.
farm_definition: >-
  (?:is|are) (?:an? |the |one of the )?(?:[\w,-]+ ){0,6}(?:crop|vegetable|cereal|legume|pulse|oilseed|spice|herb|fruit|tuber|millet|fodder|forage|shrub|tree|vine|plant|breed|livestock|pest|weed|disease)s?
farm_use: crops? | grown | cultivated | livestock | pests? of | disease of | kept for

# A plant is a crop if its page says so.
crop: >-
  (?:widely|commonly|often|frequently|extensively|much|commercially|long been) (?:cultivated|grown)(?: [\w.,-]+){0,8} for (?:its|their) (?:edible|oil|fib|grain|seed|fruit|nut) |
  (?:food|cereal|grain|vegetable|root|forage|fodder|cash|oilseed|fruit|staple|pulse|salad|season) crop |
  days to (?:maturity|harvest) | type: (?:\w+ )?(?:vegetable|fruit|herb\b|grain)
# Words in a description that give the category. The first that a description holds wins.
categories:
  crop:
    cereal: cereals? | grains? | millets?
    legume: legumes? | pulses? | beans? | leguminosae | fabaceae
    oilseed: oilseeds? | oil crop
    root: root (?:crop|vegetable)s? | tubers? | edible (?:tap)?roots?
    nut: nuts?
    spice: spices?
    vegetable: vegetables? | edible (?:leaves|bulbs?|stems?) | salad
    fruit: fruits? | berr(?:y|ies) | citrus
    herb: herbs?
    fibre: fib(?:re|er)s?
    forage: forage | fodder | pasture
    mushroom: mushrooms?
  plant:
    fern: ferns? | polypodiaceae | dryopteridaceae
    grass: grass | bamboo | gramineae | poaceae
    climber: climbers? | climbing | vines?
    houseplant: house ?plants?
    tree: trees? | canopy
    shrub: shrubs? | bush
    flower: (?:cut|bedding|garden) flowers? | ornamental
    herbaceous: herbaceous(?! or) | herbs? | annual | biennial | ^(?!.*woody).*perennial
  livestock:
    poultry: chickens? | poultry | ducks? | goose | geese | turkeys? | fowl | hens?
    ruminant: cattle | sheep | goats? | buffalo | cows?
    pig: pigs? | swine
    equine: horses? | pony | donkeys?
    camelid: alpacas? | llamas? | camels?
    small animal: rabbits?
    bee: (?:bumble|honey)?bees?
    fish: \w*fish | salmon | trout | shrimps? | prawns? | actinopterygii
  pest:
    pathogen: fungus | fungi | bacteri(?:um|a) | virus(?:es)? | oomycete
    mite: mites?
    nematode: nematodes? | nematoda
    parasite: ectoparasites? | louse | lice
    mollusc: slugs? | snails?
    insect: insects? | insecta | moths? | beetles? | fly | bugs?
    bird: birds? | aves
    mammal: rodents? | mammals? | mammalia
  disease:
    oomycete: oomycetes? | water mou?ld | phytophthora | pythium | peronospora | plasmopara
    virus: virus(?:es)? | viral
    bacterium: bacteri(?:um|a|al) | phytoplasmas?
    fungus: fung(?:us|i|al)
    protozoan: protozoa\w*
    deficiency: deficiency
    disorder: physiological | disorder
  weed:
    sedge: sedges?
    grass weed: grass
    parasitic weed: parasitic
    woody weed: shrub | tree | woody
    broadleaf weed: broad-?lea\w+
  input:
    fertilizer: fertili[sz]ers?
    treatment: \w+icides?
    amendment: amendment | conditioner | compost | mulch
    feedstuff: fodder | feed
    beneficial: predators? | predatory | parasitoids? | beneficial
    soil type: soil
  practice:
    irrigation: irrigat\w+
    post-harvest: post-?harvest | storage
    crop protection: pests? | weeds?
    soil care: soil | tillage
    husbandry: livestock | animals? | poultry
    growing system: farming | system

# Topics and measures that only a page about one realm has in its fact box.
realm_fields:
  plant: >-
    light | soil | ph | spacing | planting_time | hardiness_zone | sowing_depth | flowering | spread | time_to_harvest |
    germination_time | fertilizer | pruning
  animal: egg_yield | milk_yield | weight | housing | gestation | litter_size | floor_space | incubation
  problem: symptoms | hosts | caused_by | spread_by | cause | control | life_cycle
# A scientific kingdom allows only these kinds.
kingdoms:
  plantae: crop | plant | weed
  animalia: livestock | pest | input | other
  fungi: disease | crop | other
  bacteria: disease | input | other
  chromista: disease
# Figures for these are not an adult's.
young: pullets? | cockerels? | chicks? | calf | calves | lambs? | kids? | piglets? | birth | eggs?
# Beside a kingdom, these are ranks, and no show class or way to propagate.
rank_labels: class | division
# A page that opens like this is about a word.
disambiguation: may refer to | may also refer to | can refer to
# A title that names a variety before its crop.
variety_titles: f1 | hybrid | heirloom | seeds$
# The first column of a table of varieties.
variety_columns: >-
  (?:\w+ )?(?:variet(?:y|ies)|cultivars?|breeds?|hybrids?)(?: name)?
condition_columns: >-
  (?:\w+ )?(?:types?|areas?|regions?|zones?|seasons?|conditions?|soils?|altitudes?|methods?|systems?|locations?)
name_columns: name | crops? | plants? | vegetables? | fruits? | herbs? | species | animals?
treatment_columns: \w+icides? | active ingredients? | common name | products? | chemicals? | materials?
# In a list of names, an item with one of these is a page's title or a vague word.
not_names: >-
  management | control | tables? | problems? | guides? | names? | treatment | monitoring | others? | various | many |
  most | several | all | any | few | common$ | see | etc
problem_titles: pests | diseases | problems | disorders | troubleshooting
# Plain words that a question may use for one entity, but that in prose mean a whole class.
vague_aliases: grass | tree | shrub | flower | weed | crop | seed | fruit | worm | bug | fly | fungus | animal
# Plain words of which no new subject's name is wholly made.
vague_words: >-
  pest | disease | weed | insect | control | management | plant | crop | flower | vegetable | fruit | herb | animal |
  farm | farming | garden | gardening | field | database | guide | handbook | manual | district | general | introduction | horticulture
