# Headings and labels beyond the vocabulary's own. They are plain words: case, plurals and the subject's name do not count.
# An unfamiliar heading takes the meaning of the nearest one here, so those that mean no topic matter as much.

meanings:
  description: >-
    why grow | wingspan | botanical description | appearance | identification | morphology | biology |
    physical characteristics | habit | growth habit | growth form | form | growth rate | foliage | leaf type |
    leaf colour | leaf color | flower colour | flower color | bloom color | flower type | fruit colour | flavour |
    flavor | taste | fragrance | temperament | behaviour | behavior | personality | comb type | comb | plumage | coat |
    coat colour | colour | color | wool colour | face colour | skin colour | horn status | horns |
    deciduous or evergreen | herbaceous or woody | ecosystem niche | ecosystem niche layer | conservation status |
    breed status | status | experience level | show class | poultry show class | class | what is | what are |
    special features | features | tolerances | environmental tolerances | tolerate | difficulty | maintenance level |
    root type | root depth | root zone | noise level | APA | TLC | ALBC | breed recognition | wind tolerance |
    exposure to wind | flower | leaf | bark | stem | bloom description | flower description | leaf description |
    fruit description | noteworthy characteristics | distinguishing features | breed characteristics | plant habit |
    foliage colour | fruit shape | fruit type | flesh colour | root colour | seed colour | pod colour | texture |
    pungency | scoville units | heat level | vigour | vigor | ease of growing | ease of care | care level |
    skill level | maintenance | resistance to challenges | disposition | docility | markings | ears | ear type |
    leg colour | feathered legs | feathering | flightiness | foraging ability | rarity | conformation |
    season of interest | attributes | hybrid status | flying ability | bill colour | shape | weed potential |
    invasiveness | recovery after use | regrowth
  flowering: >-
    flowering period | flowering season | flowering months | blooms | bloom season | bloom period | blooming time |
    blossom time | flower time | when it flowers | flowering time | in flower | flowers in | bloom months |
    blooming season | days to flowering | days to bloom
  scientific_name: binomial | trinomial name | botanic name | species name | species | latin | scientific | taxon
  family: plant family | botanical family | crop family | family name
  origin: >-
    country or region of origin | native to | native area | native region | native habitat | native geographical range |
    native environment | habitat | range | distribution and habitat | place of origin | region of origin |
    geographic distribution | domestication | origin and history | where it comes from | provenance | breed history |
    cultivation history | natural habitat | natural range | centre of origin | center of origin | originated in |
    native distribution | breed origin | homeland | developed in | native
  uses: >-
    culinary uses | culinary | other uses | purpose and type | primary use | main use | used for | utilisation |
    functions | ecological functions | landscape uses | garden uses | suggested use | edible parts | parts used |
    economic importance | in the kitchen | as food | forage use | provides forage for | provides shelter for |
    attracts | wildlife value | edibility | edible portion | kitchen use | culinary use | culinary hints | how to use |
    ways to use | end use | breed purpose | utility | raised for | kept for | grown for | good for | fodder value |
    agroforestry uses | products | products and uses | suggested planting locations and garden types | palatability |
    forage quality | feed value
  varieties: >-
    recommended varieties | types | best varieties | varieties to try | varieties to grow | choosing varieties |
    variety selection | which variety | cultivar groups | subspecies | popular varieties | what to grow |
    choosing what to grow | selections | named varieties | improved varieties | released varieties | hybrids |
    suitable varieties | cultivar selection | strains | rootstocks
  planting_method: >-
    how to plant | how to sow | growing | care | plant care | how to care for | growing tips | growing conditions |
    culture | cultural practices | sowing and planting | sowing method | seed sowing | direct sowing | sowing indoors |
    sowing outdoors | starting seeds | growing from seed | establishment | land preparation | nursery | aftercare |
    getting started | seed treatment | method of sowing | germination | earthing up | blanching | mulching | staking |
    support | agronomy | sowing instructions | planting instructions | growing instructions | direct seeding |
    direct seed | direct sow | seeding | seed starting | starting indoors | sow method | field preparation |
    preparatory cultivation | nursery management | intercultural operations | after cultivation | crop management |
    crop care | planting material | succession planting | trellising | hilling | seed preparation | stratification |
    inoculation | germination rate | germination percentage
  planting_time: >-
    when to sow | sowing season | planting season | planting dates | sowing dates | time of sowing |
    best time to plant | sow | plant out | season of sowing | sowing period | sowing months | planting window | season |
    growing season | planting calendar | timing | when to start indoors | when to sow outside | when to start inside |
    when to sow indoors | when to sow outdoors | when to transplant | transplanting time | start indoors | sow indoors |
    sow outdoors | sow outside | planting months | planting period | seeding date | seeding time | sowing window |
    time to plant | time to sow
  sowing_depth: >-
    seed depth | sow depth | how deep | depth of sowing | seeding depth | how deep to plant | depth to sow |
    drill depth | depth to plant | cover seed | drilling depth
  seed_rate: >-
    sowing rate | seed requirement | direct seeding rate | drilling rate | broadcast rate | planting rate |
    seed per acre | seed per hectare | seed quantity | seeds per 100 ft of row | seed per 100 feet
  germination_time: >-
    germination time | days to germinate | days to emergence | days to sprout | germination period | germinates in |
    time to germination | sprouts in | emergence | seedlings emerge | days to emerge | sprouting time |
    germination days | emergence time
  propagation: >-
    how to propagate | propagating | propagation method | cuttings | grafting | division | making more plants |
    propagation strategy | propagate by | propagated by | layering | seed saving | saving seed
  transplanting: planting out | how to transplant | hardening off | transplants | pricking out | potting on
  container: >-
    container growing | potting and repotting | repotting | in pots | container size | pot size | container friendly |
    suitable for containers | grow in containers | pots
  spacing: >-
    plant density | plant population | planting density | plants per square foot | plants per square metre |
    planting geometry | plants per acre | plants per hectare | square foot spacing | tree density
  plant_spacing: >-
    intra row distance | intra row spacing | within row spacing | spacing between plants | final spacing |
    spacing within rows | plant apart | space between plants | distance between plants | in row spacing |
    spacing in row | planting distance | how far apart | distance apart | thin to | plant distance | plant to plant |
    seed spacing | between plants | space | room to grow | available space to plant | space plants |
    spacing after thinning | thinning distance | tree spacing | transplant spacing | spacing in beds | in row distance
  row_spacing: >-
    inter row distance | inter row spacing | between row spacing | spacing between rows | row gap | between rows |
    distance between rows | row distance | row width | row to row | space between rows | rows apart | space rows |
    distance apart of rows | drill spacing | row to row distance
  light: >-
    light requirements | sun requirements | sun preference | exposure | aspect | position | sun or shade |
    sun and shade | light needs | sunshine | light levels | how much sun | lighting | day length | photoperiod |
    hours of sun | sun hours | sun needs | sun level | light conditions | light exposure | sun shade | daylight
  water: >-
    irrigate | how much water | how much to irrigate | water requirement per week | watering frequency |
    soil moisture needs | drink | water requirements | water needs | moisture | soil moisture | how to water |
    how often to water | water management | water use | irrigation schedule | watering needs | keeping it watered |
    thirst | drinking water | moisture needs | moisture requirements | irrigation management | irrigation interval |
    watering schedule | flood tolerance | waterlogging tolerance | minimum rainfall | maximum rainfall |
    minimum precipitation | maximum precipitation
  optimal_rainfall: annual rainfall | precipitation | rainfall requirement
  drought_tolerance: drought | drought resistance | drought tolerant
  soil: >-
    earth | ideal soil | soil and site | site and soil | bed preparation | soil texture | soil requirements | drainage |
    soil drainage | soil water retention | soil preparation | preparing the soil | soil needs | ground |
    preparing the ground | growing medium | soil conditions | soil preference | best soil | salinity | salt tolerance |
    soil fertility | soil depth | potting mix | preparing the bed | soil structure | soil moisture and drainage |
    soil types tolerated | substrate | potting soil | land requirement | salinity tolerance | soil suitability |
    edaphic requirements | soil composition
  optimal_ph: >-
    ph range | preferred ph | ideal ph | ph level | soil acidity | soil reaction | soil ph range | ideal soil ph |
    ph value | acidity range | soil ph level | ph preference
  temperature: >-
    climate tolerance | cold | cold weather | cold protection | heat | protecting from cold | warmth | hot weather |
    heat tolerance | heat hardy | heat zone | climate zones | native climate zones | adapted climate zones | humidity |
    temperature and humidity | climate requirements | overwintering | winter care | winter protection | weather |
    chill hours | chilling hours | chilling requirement | climatic requirements | climatic conditions |
    climate suitability | heat units | growing degree days | altitude | elevation | hardiness rating | rhs hardiness |
    uk hardiness | night temperature | soil temperature at planting | brooder temperature |
    minimum germination temperature | maximum germination temperature | minimum soil temperature | maximum temperature
  optimal_temperature: >-
    ideal temperature | growing temperature | temperature range | air temperature | preferred temperature |
    growth temperature
  germination_temperature: >-
    soil temperature | soil temperature for germination | germination soil temperature | sowing temperature |
    soil temperature for sowing
  frost_tolerance: >-
    frost protection | frost sensitivity | frost hardiness | cold hardy | cold hardiness | cold tolerance |
    frost hardy | winter hardiness | frost resistance | frost tender | frost tolerant | frost resistant | winter hardy |
    cold tolerant | freeze tolerance
  killing_temperature: minimum temperature | hardy to | lowest temperature
  hardiness_zone: >-
    zone | usda hardiness zone | growing zone | usda plant hardiness zone | plant hardiness zone | usda |
    usda hardiness | grow zone | cold hardiness zone | usda growing zone | zone range | hardiness zone range
  fertilizer: >-
    fertility needs | fertility requirements | soil fertility needs | nourishment | nourishing | feed and fertiliser |
    soil amendments | NPK | fertilizer dose | fertiliser needs | fertilizing | fertilising | fertilization |
    how to fertilize | nutrients needed | nutrient management | nutrient requirements | plant nutrition |
    manures and fertilizers | fertilizer requirements | fertilizer schedule | fertiliser schedule |
    fertilizer application | fertilizer rate | top dressing | side dressing | plant food | feeding schedule | manure |
    nitrogen | manures | nutrient needs | fertigation | basal dose | basal application | foliar feeding | liming |
    micronutrients | manure and fertiliser | manuring and fertilization | feeding needs
  pruning: >-
    how to prune | pruning and training | when to prune | cutting back | deadheading | trimming | pinching out |
    pruning group | training system | canopy management | pinching | desuckering | thinning fruit | fruit thinning
  harvest: >-
    how to harvest | when to harvest | harvest time | harvest season | picking | when to pick | harvest period |
    lifting | ripening | harvest months | bringing in the crop | harvest method | signs of ripeness |
    display harvest time | harvest window | harvest date | ripening time | ripening season | ripens | fruiting season |
    fruiting time | picking season | cropping period | maturity indices | harvest stage | threshing
  time_to_harvest: >-
    weeks until picking | time to first pick | days to first harvest | days from transplant | months to harvest |
    days until harvest | maturation time | growing days | seed to table | seed to harvest | time until harvest |
    first harvest | maturity | time to maturity | matures in | ready in | harvest in | days to mature |
    weeks to harvest | sowing to harvest | time from planting to harvest | growing time | ready to harvest |
    ready to pick | days | time from seed to harvest | dtm | maturity days | days to maturation | days to crop |
    days to pick | relative maturity | weeks to maturity
  crop_cycle: crop duration | duration | growing period | growth duration | cycle length | length of growing period
  time_to_bearing: >-
    years to fruit | years to first harvest | bearing age | time to fruit | first crop | years to bear | bears in |
    years until fruit | years to harvest | first fruit
  yield: >-
    egg size | egg weight | egg colour | egg color | egg shell color | egg shell colour | yield per plant |
    fleece weight | butterfat | milk fat | dressing percentage | lactation yield | wool yield | fibre diameter |
    staple length | yield per tree | lactation length | milk per lactation | milk protein | fat content of milk |
    carcass yield | carcass weight | daily gain | average daily gain | micron count | fiber diameter | fleece type |
    wool type | honey yield | dry matter yield
  crop_yield: >-
    expected yield | average yield | yield per acre | yield per hectare | typical yield | grain yield |
    yield potential | potential yield | seed yield | fruit yield
  milk_yield: milk | milk production | milk per day
  egg_yield: >-
    annual egg production | eggs a year | egg laying | laying rate | eggs | eggs laid per year | egg count |
    number of eggs | annual eggs | yearly egg production
  storage: >-
    putting by | winter storage | storing the harvest | after harvest | keeping the harvest | how to store | keeping |
    post harvest | postharvest handling | curing | preserving | storage and preservation | freezing | drying |
    keeping the crop | keeping quality | seed life | seed viability | seed longevity | seed storage | storage humidity |
    storage conditions | post harvest handling | post harvest management | preservation | how to preserve
  storage_life: keeps for | stores for | storage time | storage duration | storage period | keeping time
  size: >-
    plant size | dimensions | height and spread | ultimate size | fruit size | length | body length | seed weight |
    fruit weight | birth weight | flower size | leaf size | time to ultimate height | bird size | breed size |
    leaf length | leaf width | fruit length | pod length | root length | head size | bulb size | trunk diameter |
    size at maturity | weaning weight | market weight | frame size
  height: >-
    how tall does it get | full grown height | final height | eventual height | plant height | ultimate height |
    max height | maximum height | height at maturity | withers height | height at withers | height at shoulder |
    height to withers | shoulder height | how tall | grows to | tree height | stature | height when mature
  spread: >-
    mature spread | ultimate spread | mature width | plant spread | max spread | plant width | canopy spread |
    canopy width | crown width | width at maturity
  weight: >-
    hen weight | rooster weight | cock weight | male weight | female weight | cow weight | bull weight | ewe weight |
    ram weight | adult weight | body weight | mature weight | live weight | average weight | standard weight |
    boar weight | sow weight | buck weight | doe weight | drake weight | tom weight | gander weight | mature body weight
  companions: >-
    bedfellows | neighbours | neighbors | what to plant nearby | friends and foes | crop rotation | intercropping |
    bad companions | avoid planting with | avoid planting near | incompatible with | keep away from | antagonists |
    bad neighbours | foes | avoid | repels | do not plant with | associations and interactions |
    polycultures and guilds | avoid growing close to | avoid growing with | do not plant near | dislikes |
    incompatible plants | combative plants | poor companions | bad companion plants | plants to avoid | rotation group |
    follows | intercrops
  companion_of: >-
    companion plants | good companions | grows well with | plant with | compatible with | good neighbours |
    good neighbors | friends | helps | helped by | plant near | plant next to | grow with | compatible plants |
    beneficial companions | good companion plants
  has_pest: >-
    common pests | insect pests | insects | major pests | main pests | parasites | pest management | pest control |
    insect control | nematodes parasitic | nematodes | key pests | bugs | pests to watch for | potential pests |
    important pests | insect problems | pest problems | internal parasites | external parasites
  has_disease: >-
    common diseases | major diseases | main diseases | fungal diseases | bacterial diseases | viral diseases |
    disorders | physiological disorders | disease management | disease control | health problems | health issues |
    viruses | ailments | virus diseases | miscellaneous diseases and disorders | diseases to watch for |
    potential diseases | important diseases | disease problems | health concerns | common ailments
  diseases: >-
    disease resistance | resistant to | vaccination | disease tolerance | disease resistance codes |
    vaccination schedule | deworming
  pests: pest resistance | deer resistance | deer resistant
  weeds: weed management
  symptoms: >-
    spotting an outbreak | recognition | how to tell | what you notice | description of damage | damage caused |
    evidence | symptoms and signs | signs and symptoms | clinical signs | damage symptoms | what to look for |
    nature of damage | how to recognise it | how to identify | diagnosis | injury | what you see | what you will see |
    how to spot it | telltale signs | what it looks like | symptoms of damage | identification of damage |
    field symptoms | plant damage | type of damage | clinical findings | lesions | mortality | morbidity
  cause: >-
    favourable conditions | favorable conditions | conditions | epidemiology | how it spreads | survival and spread |
    risk factors | etiology | aetiology | comments on the disease | why it happens | source of infection |
    likely cause | predisposing factors | conditions favouring disease | conditions favoring disease | mode of spread |
    how it is spread | disease development
  caused_by: causal organism | causative agent | organism | causal pathogen
  spread_by: transmitted by | carried by
  control: >-
    fighting back | stopping the spread | how to protect your plants | how to protect your plants from |
    how to stop it | getting rid of it | what works | how to manage | recommended action | organic solution |
    treatment and control | how to control | control measures | control methods | cultural control |
    biological control | chemical control | organic control | what to do | solution | how to get rid of | remedy |
    integrated pest management | monitoring | action | fix | how to deal with it | control and prevention |
    prevention and control | prevention and treatment | non chemical control | management options |
    organically acceptable methods | treatment decisions | what you can do | management strategies |
    cultural management | mechanical control | physical control | natural control | chemical management |
    organic treatment | corrective measures | correction | ipm
  prevention: how to prevent | preventing | preventive measures | how to avoid it
  treatment: how to treat | cure | therapy
  controlled_by: natural enemies | active ingredient | fungicide | insecticide | pesticide | herbicide
  hosts: >-
    host plants | plants affected | affected crops | crops affected | affects | susceptible plants | attacks |
    species affected | main host | food plants | host crops | alternate hosts | animals affected | plants attacked |
    crops attacked | susceptible crops | susceptible species | age affected
  toxicity: >-
    is poisonous | is toxic | are poisonous | are toxic | is safe to eat | toxic to cats | toxic to dogs | toxic parts |
    hazards | poisonous | toxic | toxic to | poisoning | toxicology | adverse effects | cautions | warnings |
    potentially harmful | pet safety | toxic to pets | is it poisonous | allergies | adverse effects and toxicology |
    poison severity | poison symptoms | poison part | poison toxic principle | causes contact dermatitis |
    toxic to livestock | toxic to horses | toxic to humans | antinutritional factors | precautions
  feed: >-
    feeding | what to feed | ration | feed requirements | feeding and nutrition | grazing | feed intake |
    food and water | feeding management | feed conversion | feed conversion ratio | feed consumption |
    nutritional requirements | dietary needs | supplements
  housing: >-
    coop | fencing | roost height | bedding | space requirements | confinement | bears confinement | accommodation |
    stocking density | run space | roost space | nest boxes | housing management | pen size | shed | enclosure |
    stocking rate | confinement tolerance | stall fed | good for stall fed
  floor_space: coop space | space per bird | space per animal
  reproduction: >-
    broody | broodiness | mating ratio | fertility percentage | fertility | mating | lambing | kidding | calving |
    farrowing | hatching | spawning | sexing | gender accuracy | self fertile | mothering | mothering ability |
    maternal instinct | maternal traits | lambing rate | lambing percentage | kidding rate | prolificacy |
    calving ease | calving interval | age at first calving | breeding season | twinning rate | setter | goes broody
  gestation: gestation length | pregnancy length
  breeding_age: >-
    age at first egg | point of lay | age at puberty | starts laying | age at sexual maturity | laying age |
    age at first mating | age at first service | age of lay
  pollination: >-
    pollinated by | pollination group | pollinator required | pollination requirements | pollinizer |
    pollination partners | isolation distance
  life_cycle: >-
    disease cycle | life history | most active | lifecycle | life stages | generations per year | overwintering stage
  longevity: life expectancy | average lifespan
  storage_temperature: storage temp | store at | holding temperature
  litter_size: kids per birth | lambs per birth | piglets per litter | kits per litter | young per litter
  incubation: incubation time | incubation length | days to hatch | hatch time
  ph: minimum ph | maximum ph | ph minimum | ph maximum

  # The rest are no topic.
  problems: >-
    unwelcome visitors | enemies | pests and other problems | potential problems | pest and disease problems |
    pest and disease control | pest and disease management | pests diseases and disorders | trouble |
    health and disease | pests and diseases | diseases and pests | problems | common problems | troubleshooting |
    plant protection | problem solving | problems pests and diseases | common pests and plant diseases |
    what can go wrong | pest or disease | pest disease | issues | insects and diseases | watch out for | troubles |
    insects diseases or other plant problems | disease and their control | pests and their control |
    pests and problems | parasites and diseases | threats | possible problems | growing problems |
    pests and disease issues | pest and disease | crop protection | insect pests and diseases | pests or diseases |
    susceptible to | prone to
  aliases: >-
    common name | other names | also known as | also called | local names | vernacular names | alternative names | aka |
    english name | nicknames | other common names | alternate names | common names in english | trade names | other name
  synonyms: synonym | synonymy | botanical synonyms | syn
  rank: >-
    subspecies name | kingdom | phylum | division of plants | order | genus | subfamily | tribe | clade | superfamily |
    suborder | subgenus | section | scientific classification | virus classification | domain | subtribe | infraorder |
    subphylum | subclass | unranked
  type: plant type | type | crop type | category | life form | breed type | plant category | group
  cultivar: cultivar name | cultivar group | hybrid parentage | parentage
  medicine: >-
    medicinal uses | medicinal | medicine | traditional medicine | folk medicine | herbal medicine | health benefits |
    medicinal properties | therapeutic uses | pharmacology | health effects | ethnobotany | herbal remedies |
    medical uses
  background: >-
    brewing | steeping | processing | packaging | chemical composition | conservation | relationship with humans |
    environmental impact | etymology | names | name | nomenclature | in culture | in popular culture | folklore |
    mythology | symbolism | religion | cultural significance | production | trade | world production | economics |
    market | research | genetics | genome | chemistry | phytochemistry | nutritional value | nutrition facts |
    nutrients | nutritional value per 100 g | recipes | cooking | cooking notes | ingredients | method | evolution |
    phylogeny | fossil record | legislation | regulation | legal status | fun facts | trivia | wit and wisdom |
    did you know | energy | protein | fat | carbohydrates | vitamins | minerals | other constituents | composition |
    spiritual and religious uses | historical use | cuisine | nutritional information | imported references |
    similar species
  ignore: >-
    cost per plant | seed count | our top picks | nationality | awards | see | see also | source | more | price | cost |
    sku | stock | quantity | author | written by | posted | published | updated | last updated | date | photo | image |
    credit | phone | email | address | opening hours | rating | reading time | prep time | cook time | servings |
    minimum order | delivery | seeds per packet | packet size | breeder farm source | breeder source farm | id | code |
    url | link | born | died | spouse | occupation | population | founded | text updated | publication number |
    mode of action group name | packet | pack size | seed specs | seeds per gram | seeds per ounce | seeds per pound |
    item number | product code | subhead | phonetic spelling | pronunciation | garden locations | reviewed by |
    photo credit | edibility rating | medicinal rating | other uses rating | breed name
  neutral: >-
    notes | note | tips | tip | quick facts | at a glance | key facts | facts | breed facts | fact file | details |
    full data | general | general information | introduction | basics | environment | ecology | specifications |
    quick reference guide | frequently asked questions | faq | conclusion | requirements | information | profile |
    remarks | value | attribute | site | where to plant | where to grow | location | site selection | choosing a site |
    life | ecosystems | crops | husbandry | raising | variety info | variety information | variety details |
    variety profile | cultivar information | breed info | breed information | breed details | breed profile |
    plant details | product details | plant traits | site characteristics | basic requirements | recommendations |
    advice

# A known label is still known with these words added, and in any order: "Avg. row spacing", "Depth of seed".
qualifiers: >-
  primary | main | recommended | suggested | suitable | preferred | ideal | optimum | optimal | best | average | avg | approx |
  approximate | estimated | typical | usual | expected | required | needed | requirement | preference | info |
  information | tip | advice | guide | guideline | instruction | note | detail | recommendation | of | for | to | at

# A figure under such a label holds only for some, so the label stays with it.
narrowing: >-
  (?:fe)?males? | hens? | roosters? | cocks? | cows? | bulls? | ewes? | rams? | bucks? | does? | boars? | drakes? |
  toms? | ganders? | sow weight | bantams? | dwarf | irrigated | rain-?fed | from transplant\w*

# Short and other spellings of a label's words.
spellings:
  {temp: temperature, germ: germination, min: minimum, max: maximum, ht: height, wt: weight, color: colour,
   fertiliser: fertilizer, fiber: fibre, flavor: flavour, behavior: behaviour, neighbor: neighbour}

# Values that show their own topic on a plant's page, with no label or with one as vague as "Position".
values:
  lifespan: annual | biennial | perennial
  light: (?:full|part|partial|semi|light|dappled)[- ](?:sun|shade)
  soil: clay | loam | sand | chalk | silt | well[-– ]drained | moist but well[-– ]drained | poorly[-– ]drained
  description: sheltered | exposed | exposed or sheltered

# A label's words that add nothing to the name of its topic or measure, so that the value needs no label before it.
fillers: >-
  management | sign | damage | requirement | need | preference | preferred | ideal | best | range | type | level |
  plant | mature | ultimate | average | typical | expected | annual | soil | sun | sunlight | exposure | watering |
  country | of | to | the | how | when | day | time | botanical | usda | per | year | production | maturity | body |
  purpose | and | native | area | planting | seed | bloom

# The same heading means another thing for another kind of subject.
instead:
  plant: {cause: problems, feed: fertilizer, housing: description, life_cycle: lifespan, control: problems, symptoms: problems, treatment: problems, prevention: problems}
  animal: {fertilizer: feed, plant_spacing: floor_space, planting_method: neutral, control: neutral, time_to_harvest: harvest, soil: neutral, spread: size}
  weed: {life_cycle: lifespan, weeds: control, has_weed: neutral}
  problem: {incubation: life_cycle, spread: cause, has_pest: neutral, has_disease: neutral, problems: neutral, planting_method: control, feed: hosts, weeds: control, planting_time: description}
