# How prose shows what it is about. Entries are regular expressions, matched as whole words in any case.

# What a sentence about each realm of subject may be filed under.
realm_topics:
  plant: >-
    description | taxonomy | origin | uses | varieties | planting_method | planting_time | spacing | light | water |
    soil | ph | temperature | fertilizer | pruning | harvest | yield | storage | size | companions | diseases | pests |
    weeds | toxicity | reproduction | lifespan
  animal: >-
    description | taxonomy | origin | uses | varieties | water | temperature | yield | size | diseases | pests |
    toxicity | feed | housing | reproduction | lifespan | harvest
  problem: >-
    description | taxonomy | origin | symptoms | cause | control | hosts | toxicity | reproduction | lifespan | size
  weed: >-
    description | taxonomy | origin | uses | light | soil | ph | water | temperature | size | control | toxicity |
    reproduction | lifespan
  other: description | uses | varieties | toxicity | storage

# Under a heading for one of these, a sentence is about that topic or about nothing that we can vouch for.
closed_topics: uses | varieties | origin | taxonomy | toxicity | symptoms | control | storage | diseases | pests

# These are too easily seen where they are not, so even under their heading they need one of their words.
cue_needed: reproduction | origin | varieties | uses | taxonomy | pests | diseases

instead:
  plant: {feed: fertilizer}
  animal: {fertilizer: feed}
  weed: {weeds: control}
  problem: {pests: symptoms, diseases: symptoms, companions: control, weeds: control, pruning: control, harvest: control, feed: hosts}

# Without a heading to support it, the model's choice counts only if the sentence has one of the topic's words.
topics:
  description: >-
    is an? | are | leaves | flowers? | flowering | blooms? | fruits? | stems? | bark | plumage | feathers | coat |
    docile | temperament | adults? | larvae?
  taxonomy: family | genus | subspecies | classified | synonym
  origin: >-
    native (?:to|of) | originat\w+ | origins? | indigenous | domesticated | endemic | (?:comes?|came) from |
    (?:developed|bred) in
  uses: >-
    used? | uses | eaten | edible | raw | cooked | (?:grown|cultivated|kept|raised|bred|farmed) (?:\w+ )?(?:for|as) |
    made (?:from|into) | obtained | source of | substitute
  varieties: >-
    (?:varieties|cultivars|breeds|types|strains|hybrids)(?: [\w,-]+){0,5} (?:include|including|such as|are|have been (?:developed|selected|bred)) |
    named (?:varieties|forms?|cultivars) | there are (?:\w+ ){0,4}(?:varieties|cultivars|breeds|types) |
    (?-i:['‘][A-Z][\w ]+['’]) |
    (?:choose|select|look for|try|recommended) (?:[\w-]+ ){0,3}(?:variet(?:y|ies)|cultivars?)
  planting_method: >-
    sow\w* | seeds? | seedlings? | plant(?:ed|ing)? (?:out|them|the|in|into|deep\w*) | planted | transplant\w* |
    cuttings? | division | divide | divisions | layering | graft\w* | propagat\w+ | germinat\w+ | mulch\w* |
    stak(?:e|es|ing) | trellis | containers? | pots? | earth up | hill
  planting_time: >-
    (?:sow|plant|transplant|start|set|drill)\w*\b.*\b(?:spring|summer|autumn|fall|winter|frosts?|january|february|march|april|may|june|july|august|september|october|november|december|monsoon|kharif|rabi|season|rains)
  spacing: apart | spac(?:e|ed|ing) | between (?:the )?(?:rows|plants) | thin\w* | per square
  light: >-
    sun | sunny | sunlight | sunshine | shade | shady | shaded | light levels? | bright light | day ?length |
    hours of light
  water: >-
    dry(?:ing)? out | dry (?:spells?|weather) | soak | waterings | thirsty | water(?:ed|ing|logg\w+)? | irrigat\w+ |
    drought | rainfall | precipitation | moist | moisture | drinks?
  soil: soils? | loams? | loamy | clay | drain(?:ed|age|ing) | ground | chalk | humus | peat\w*
  ph: (?-i:pH) | acid(?:ic|ity)? | alkalin\w+ | lime | calcareous | calcifuge | limy
  temperature: >-
    \d+ ?[°º] ?[CF] | degrees | hardy | hardiness | frosts? | temperatures? | cold | heat | freez\w+ | climates? |
    (?:cool|warm|hot) (?:season|weather|summers?) | zones? \d+
  fertilizer: >-
    fertili[sz]\w+ | manure | compost | feed\w* | nitrogen | phosph\w+ | potas\w+ | (?:side|top)[- ]?dress\w* | urea |
    npk | nutrients?
  pruning: >-
    prun\w+ | cut(?:ting)? (?:\w+ )?(?:back|down|out) | trim\w* | coppic\w+ | pinch\w* | deadhead\w* | clipp?\w* |
    train\w*
  harvest: harvest\w* | pick\w* | ripe\w* | matur\w+ | lift\w* | ready | dig | pull | slaughter\w*
  yield: yield\w* | produc\w+ | lays? | layers? | laying | crops? of
  storage: stor(?:e|es|ed|ing|age) | keeps? | refrigerat\w+ | fridge | shelf life | cur(?:e|ed|ing) | freeze
  size: tall | high | height | weigh\w* | wide | spread | length
  companions: >-
    away from | follow it | companions? | grows? well with | rotat\w+ | intercrop\w* | interplant\w* | near(?:by)? |
    neighbou?r\w* | alongside | next to
  diseases: >-
    diseases? | fung\w+ | vir(?:us|uses|al) | blight | mildew | rots? | rust | wilt | canker | mou?ld | infect\w+ |
    scab | smut
  pests: >-
    pests? | aphids? | slugs? | snails? | deer | rabbits? | caterpillars? | beetles? | mites? | weevils? | nematodes? |
    parasites? | worms? | thrips | borers? | whitefl\w+ | maggots? | moths? | fly | flies | lice | predators? | mice |
    squirrels? | birds
  weeds: weeds? | weeding | weeded | hoe\w* | herbicides?
  symptoms: >-
    chew\w* | eat\w* | ragged | webbing | sticky | collaps\w+ | symptoms? | signs? | spots? | lesions? | wilt\w* |
    yellow\w* | brown\w* | holes? | stunt\w+ | curl\w* | rots? | damage\w* | discolou?r\w* | die | dies | pustules? |
    streaks? | tunnels? | fever | diarrho?ea | lame\w* | swell\w* | swollen | galls? | distort\w+ | patches | mou?ld
  cause: >-
    caus\w+ | spread\w* | transmit\w+ | favou?r\w* | surviv\w+ | overwinter\w* | spores? | vectors? | due to |
    infection | carried
  control: >-
    control\w* | manag\w+ | spray\w* | \w+icides? | remove | destroy | rotat\w+ | resistant | avoid | prevent\w* |
    treat\w* | traps? | apply | vaccin\w+ | cover | net(?:s|ting)? | mesh | hand-?pick\w* | sanitation | clean\w*
  hosts: hosts? | affects? | attacks? | infects? | infests? | feeds? on | pest of
  toxicity: toxi\w+ | poison\w* | harmful | irritat\w+ | dermatitis | allerg\w+ | fatal | cyanide | bloat
  feed: feed\w* | fed | diet | eats? | graz\w+ | forag\w+ | hay | ration | browse
  housing: >-
    coops? | shelter | hous(?:e|ed|ing) | fenc\w+ | pens? | bedding | roost\w* | barn | confine\w* | cages? | ponds? |
    hutch
  reproduction: >-
    pollinat\w+ | self-(?:fertile|sterile|incompatible) | dioecious | male and female | gestation | incubat\w+ |
    broody | breed(?:ing)? | mat(?:e|ing) | litters? | wean\w+ | spawn\w* | hatch\w* | life cycle | generations? |
    pupat\w+ | eggs
  lifespan: (?:long|short)-lived | lives? | living | life ?span | life expectancy | longevity

# These are so plain that they add their topic to a sentence that is mainly about another growing condition.
conditions:
  light: >-
    full sun\w* | (?<=: )sunny | sunny (?:\w+ )?(?:position|site|spot|place|situation|location)s? |
    (?:partial|part|semi|light|dappled|deep|full|dense|some|afternoon)[- ]shade | in (?:the )?(?:sun|shade) |
    shade[- ]toleran\w+ | (?:tolera\w+|dislikes?)(?: of)? shade | hours of (?:\w+ )?sun\w* | shady position
  soil: >-
    (?:drained|draining|sandy|loamy|clay|fertile|rich|heavy|light|poor|most|moist|garden|wet|dry|retentive)(?: \w+)? (?:soils?|loams?)
  ph: >-
    (?-i:pH) | (?:acid(?:ic)?|alkaline|neutral|lime-free|calcareous|limy)(?: [\w-]+)? (?:soils?|conditions|loam)
  water: >-
    drought[- ](?:toleran|resistan)\w+ | (?:tolera\w+|resistant)(?: of| to)? drought |
    annual (?:rainfall|precipitation) | water (?:regularly|deeply|well|weekly)
  temperature: >-
    hardy to | frost[- ](?:tender|hardy|tolerant) | (?:tolerat\w+|withstands?) (?:\w+ )?(?:temperatures?|frosts?) |
    annual temperature

# Measures that are given in words.
worded_measures:
  shade_tolerance: >-
    shade[- ]toleran\w+ | tolera\w+(?: \w+){0,3} (?:semi-)?shade
  drought_tolerance: >-
    drought[- ](?:toleran|resistan|hard)\w+ | (?:tolera\w+|resistant|withstands?)(?: \w+){0,3} droughts?
  frost_tolerance: frosts? | hardy
  propagation: propagat\w+ | cuttings | division | layering | graft\w+
  transplanting: (?<!before )(?<!after )(?<!at )transplant\w* | harden\w* off | plant(?:ed)? (?:them )?out
  container: containers | in pots
  flowering: >-
    (?:flowers?|blooms?|flowering) (?:\w+ ){0,2}(?:in|from|between) (?:early |mid-?|late )?(?:spring|summer|autumn|fall|winter|\w+(?:uary|mber|ober)|march|april|may|june|july|august)
  pollination: pollinat\w+ | self-(?:fertile|sterile|incompatible) | dioecious | male and female (?:plants|flowers)
  prevention: prevent\w* | rotat\w+ | resistant (?:\w+ )?(?:varieties|cultivars) | certified | vaccinat\w+
  life_cycle: life cycle | generations (?:a|per|each) year | pupat\w+
# These pass from a heading to the sentences under it.
inherited: propagation | transplanting | container | prevention | treatment | pollination
# A denial keeps its topic and its words, but is not filed as one of these.
tolerances: shade_tolerance | drought_tolerance

# Sentences that are on a topic by their very form, whatever the classifier makes of them.
plain_forms:
  planting_time: >-
    (?:(?:the |best |ideal |usual |optimum )*(?:planting|sowing) (?:time|date|period|season)s? (?:is|are)\s |
    (?:in [^,]{3,30}, )?(?:sow|plant) )(?:(?:from|in|between|early|mid|late|\d\d?(?:st|nd|rd|th)?)[ -]){0,4}(?:\w+(?:uary|mber|ober)|march|april|may|june|july|august)

# A whole value that gives only times of the year.
dates: >-
  (?:(?:(?:early|mid|late|in|from|to|until|through|and|or|indoors|outdoors|\d\d?)\W{1,3}){0,4}(?:jan\w* | feb\w* |
  march | mar | apr\w* | may | june? | july? | aug\w* | sept?\w* | oct\w* | nov\w* | dec\w* | spring | summer | autumn |
  fall | winter)\b\W{0,3}){1,12}(?:\d\d?|indoors|outdoors|under cover)?\W?

# Which figure is which cannot be told from the words beside each.
paired_figures: respectively | \d+ ?(?:[cm]?m|ft)? ?[x×] ?\d[\d.]* ?[cm]m
# A figure that is plainly for something else than the like one beside it.
own_purpose: >-
  QTY (?:deep|tall|high|long|wide|across|thick|in (?:diameter|length)) | (?:depth|when|until|tolerat\w+)\b.*QTY
negation: >-
  not | no | never | neither | nor | cannot | \w+n['’]t | without | intolerant | dislikes? | resents? | avoid\w* |
  rarely | seldom | unlikely | hardly | poor(?:ly)?
clause_break: >-
  but | though | although | however | whereas | while | whilst | except | unless | yet | because | since | so that

# A sentence that opens like this leans on the one before it.
dependent: >-
  this is(?! (?:an?|the|one of the) (?:[\w,-]+ ){0,4}(?:species|plant|crop|tree|shrub|herb|vegetable|breed|bird|chicken|disease|pest|weed|climber|perennial|annual)s?\b) |
  as with | usually, only | neither | within (?:these|this|those) | at (?:this|that) | during (?:this|these) |
  under (?:these|such) | in (?:most|some) cases | sometimes it | only the | on the other hand | similarly | likewise |
  furthermore | moreover | additionally | consequently | nevertheless | even so |
  (?:this|these|that|those|such)(?! (?:\w+ )?(?:species|plant|crop|tree|shrub|herb|vegetable|breed|bird|chicken|disease|pest|weed|fungus|insect|genus|animal)s?\b)(?! is an? ) |
  then | however | but | and | or | so | also | otherwise | thus | therefore | hence | instead | alternatively |
  for (?:example|instance|this reason) | in (?:this|that|these|such|contrast|addition|either|both|the latter) |
  as a result | the (?:latter|former|rest|remaining|remainder|other|same|second|third) | another | others? | both |
  repeat | afterwards? | after (?:that|this) | thereafter | later | next | finally | here | doing so | if (?:so|not) |
  apply the (?:rest|remaining|remainder|other|second) | follow (?:this|up|with) |
  (?:good|high|low|fair|poor) (?:to \w+ )?percentage | (?:very|fairly) easy | one (?:report|source)
# An instruction on something that the sentence before has named.
follows_up: \w+ (?:them|it|these)
# Topics of a crop or animal that none of its pests and diseases has.
host_topics: harvest | yield | storage | spacing | planting_time | varieties
defines: >-
  (?:is|are) (?:an?|the|one of|any|among) |
  are (?:(?!\w+(?:ed|ly) |not )[\w-]+,? ){0,4}(?:plants|trees|shrubs|herbs|vegetables|crops|perennials|annuals|animals|birds|insects|pests|mites|fungi|weeds)
open_question: how | when | what | where | which
finite_verb: is | are | should | must  # in a note with no full stop
looks: colou?rs? | shape | texture | habit | form  # in a label
broken_off: (?:and|or|the|of|with|to|like|such as)$
yes_or_no: yes | no
pronoun: it | its | they | their
# Reference works leave the subject out: "Prefers a light soil."
subjectless: >-
  prefers | requires | succeeds | tolerates | grows | thrives | dislikes | needs | likes | hardy | easily | plants |
  trees | an? (?:[\w-]+ ){1,4}(?:plant|tree|shrub|species)
instruction: >-
  (?:(?:to|for|in|when|once|if|after|before|as|during|at) [^,]{3,70}, )?(?:do not |don['’]t |never |always |simply |just |gently |lightly )?(?:sow|plant|water|feed|apply|give|keep|use|add|set|space|thin|harvest|pick|cut|prune|pinch|store|remove|cover|grow|choose|avoid|allow|leave|dig|lift|pull|spray|provide|protect|mulch|start|transplant|prick|pot|place|mix|work|make|take|wait|let|aim|rotate|destroy|irrigate|fertili[sz]e|(?:side|top)[- ]?dress|check|watch|look|loosen|wrap|cure|dry|soak|stake|train|treat|expect|select|prepare|direct|drill|drench|dust|release|monitor|collect|uproot|discard|burn|bury|rogue|graft|lime|isolate|disinfect|vaccinate|dip|broadcast|plough|trap|hand[- ]?pick|hoe|weed|divide|offer|maintain|ensure|try)
part: >-
  (?:the |its |their |an? )?(?:[\w-]+ ){0,2}(?:seeds?|seedlings|leaf|leaves|flowers?|fruits?|roots?|stems?|bark|wood|bulbs?|tubers?|pods?|shoots?|heads?|foliage|plants?|trees?|crops?|cuttings|divisions?|layering|germination|transplants|rows|soil|yields?|adults?|larvae|males?|females?|hens?|roosters?|birds|plumage|eggs|spores|symptoms|spots|lesions|oil|dye|fib(?:re|er)|gestation|temperatures?)
self_reference: >-
  (?:this|the|these) (?:\w+ )?(?:species|plant|crop|tree|shrub|herb|breed|variety|bird|chicken|disease|pest|weed|fungus|insect|animal)s?

# Sentences that are about the writer, about a relative or about what is not known.
aside: >-
  steep(?:ing|ed) | brew(?:ed|ing)? (?:for|at|in) | tea ?pots? | is an? (?:\w+ )?relative of | largest .{0,60}caught |
  see also | the (?:\w+ )?(?:name|term|word|epithet) | refers? to | publish\w* | trial data | written records? |
  \w+[®™] | stud(?:y|ies) | research\w* | scientists | experiments? | according to | et al |
  (?:largest|oldest|heaviest) .{0,60}(?:ever|on record|recorded) | record (?:weight|size|yield) |
  (?-i:I|[Ww]e|[Oo]ur(?! (?:district|area|region|climate|conditions|soils))|[Mm]y|[Hh]e|[Ss]he|[Hh]is|us) | (?:following|above) notes | notes (?:below|above) |
  see (?:above|below|also|the|\w+ for) | (?:listed|described|mentioned|shown) (?:above|below) |
  (?:table|figure|fig\.) \d+ | no (?:\w+ ){0,2}(?:information|details|records?) |
  (?:related|similar|allied) (?:species|to|(?-i:[A-Z]\.)) | (?:other|some|many|most|several) (?:members|species) |
  closely related | (?:says|continues|explains|adds)\W*$ | close relatives? | confused with | (?:is|are) (?:un|not )(?:known|clear) | this (?:report|name|entry) |
  (?:one|another) report

# Dates and customs: whatever else such a sentence mentions, it is history.
history: >-
  (?:was|were|had)(?! (?:sown|planted|grown|raised|started|taken)) | in (?:the )?(?:1[0-9]|20)\d\ds? |
  \d+(?:st|nd|rd|th)[- ]century | (?-i:BCE?|AD) | ancient | medieval | romans? |
  (?:million|billion) (?:metric )?(?:tons|tonnes)
remedy: >-
  medicin\w+ | remed(?:y|ies) | poultice | decoction | tincture | infusion | folk | herbal\w* | diuretic | astringent |
  tonic | laxative | (?:in the treatment|for the treatment) of | to treat | rheumatism | cancer | coughs?

# Relations. Names count when they follow the cue in its clause.
attacked: >-
  (?:susceptible|prone|vulnerable|subject|liable|attractive|hosts?) (?:to|of|for) |
  (?:attack|affect|infect|infest|damag|troubl|bother|plagu|eat|brows|parasiti[sz])(?:ed|en) (?:\w+ )?(?:by|with) |
  suffers? from | (?:pests?|diseases?|problems?|parasites?)(?: [\w-]+){0,5} (?:includes?|including|are|is|such as) |
  watch (?:out )?for | look out for | can (?:get|develop|contract) | protect\w*(?: \w+){0,3} (?:from|against)
attacks: >-
  attacks? | affects? | infects? | infests? | damages? | feeds? on |
  (?:is|are|be) (?:an? |the )?(?:\w+ ){0,2}(?:problems?|pests?|diseases?) | are (?:very |particularly )?fond of | love
spared: >-
  non-? ?hosts? | poor hosts? | predator\w* | beneficial | parasitoids? | lad(?:ybird|ybug|y beetle)s? | attract (?:\w+ )?(?:bees|pollinators) |
  resist\w+ | immune | toleran\w+ | tolerates? | free (?:of|from) | repel\w* | deters? | discourag\w+ | unaffected |
  untroubled | less | few | little | predators? of | prey | natural enem\w+ | similar | confused | mistaken |
  resembl\w+ | unlike | trap crop | controls | kills?
hosts: >-
  (?:attack|affect|infect|infest|damage|parasiti[sz]e)s? | feeds? (?:\w+ )?on |
  (?:pest|disease|parasite|pathogen|weed|disorder)s? (?:of|on|in) |
  (?:hosts?|host plants|host range)(?: \w+){0,2} (?:includes?|are|is) | occurs? on
caused_by: >-
  caused by | causal (?:agent|organism)s?(?: is| are)? | due to infection (?:by|with)
spread_by: >-
  (?:spread|transmitted|vectored|carried)(?: \w+){0,4} by | vectors? (?:is|are|includes?)
controlled_by: >-
  (?:controlled|treated|managed|suppressed|killed)(?: \w+)? (?:by|with|using) |
  spray(?:ing|ed|s)?(?: \w+){0,2} (?:with|of) | apply(?:ing)? | use | release | treat with
companion_of: >-
  (?:grows?|does|do|pairs?) (?:\w+ )?well (?:with|alongside|near|beside|next to) |
  (?:good|excellent|great|ideal|best|useful) (?:companion|neighbou?r)s?(?: plants?)?(?: \w+){0,3} (?:for|to|of|includes?|are|with) |
  (?:interplant|intercropp?)\w*(?: \w+)? with | companions? (?:plants )?(?:includes?|are)
bad_companion: bad | inhibit\w* | retard\w* | away | stunt\w* | suppress\w* | compet\w+
is_a: (?:is|are) (?:an?|the) (?:[\w,-]+ ){0,5}?(?:breed|cultivar|variety|landrace|strain) of
