# Word lists for reading questions and facts. Words match whatever their inflection.

# Say nothing about which fact is wanted.
filler: >-
  a about above actually advice advise after again all already also am an and another answer any anybody anyone anything
  appreciate are around as ask asked at average be because been before being best better but by can could crop currently
  d detail did do does doing don done during each else enquire enquired enquiry even ever exactly explain face farm farmer
  few field find for from garden gardening get getting give go going good got guy had has have having he hello help her
  here hey hi him his how i idea ideal if im in info inform information into is it its ive just kind know let like list
  ll long look lot m make many maximum may me mean measure method might minimum more most much must my name need new
  normal normally not now of ok okay on one only optimal optimum or other our out over per plant please pls possible
  practice prefer problem proper properly query question re really recommend recommendation regard regarding related
  require requirement right s same say see seem shall she should so some someone something sort suggest suggestion suit
  suitable sure t take tell than thank that the their them then there these they thing think this those thought time tip
  to too tree try type typical typically u up us use usual usually ve very want was way we well were what whats when
  where whether which while who whose why will with wonder would yes yet you your

turning: after before  # too common to search by, yet they make it another question
idle: until till cm centimetre centimeter inch metre meter feet ft metric imperial celsius fahrenheit kg lb pound  # ask nothing more

pronouns: it its they them their this that these those he she him her one ones
first_person: i im me my myself we us
connectives: a about also an and for how i in it its mean meant my of on one ones our please same the them then what with
# How a follow-up points back.
conversation:
  the_rest: '(?:(?:ok|okay|please|and|can you|could you) )*(?:(?:show|list|give|tell)(?: me)? |what (?:are|about) |any )?(?:the |some )?(?:rest|others|more|remaining(?: ones)?|next ones|what else|go on)(?: of (?:them|the list))?(?: please)?'
  of_them: '(?:(?<=which )|(?<=many )|(?<=any ))(?:ones? )?(?:of|among|out of) (?:them|these|those)\b|(?<=\bwhich )ones?\b'
  item: '(?:\bthe |^)(?P<ordinal>first|second|third|fourth|fifth|1st|2nd|3rd|4th|5th|last|former|latter)(?: (?:one|cause|option|disease|pest|problem)\b|(?=\W*$))|(?:\b(?:number|no\.?|option) |^)(?P<number>[1-5])(?=\W*$)'
  area: '\b(?:\d+(?:\.\d+)?|half an?|one|two|three|four|five|ten)[ -]?(?:acres?|hectares?|ha|bighas?|square met(?:re|er)s?|sq\.? ?(?:m|ft)|m2|square feet)\b|\b\d+(?:\.\d+)? ?(?:m|ft)? ?(?:by|x|×) ?\d+(?:\.\d+)? ?(?:met(?:re|er)s?|m|feet|foot|ft)\b'
  last: last latter
  nouns: {plant: plants, crop: crops, livestock: animals, pest: pests, disease: diseases, weed: weeds}
  for_amount: "{question} for {amount}"
hedges: although but except less mild mildly no non not only rarely some though unless while without
harm: dangerous deadly fatal harmful kill poison poisonous toxic
safety: edible harmless ok okay safe
# What is safe in one part or state may be deadly in another.
parts_and_states: >-
  bark berry bulb clipping cooked core dried droughted fermented flower frosted frozen fruit green husk leaf mouldy
  peel pip pit pod raw root rotten sap seed shell shoot skin spoiled spoilt sprayed sprout stem stone treated tuber uncooked
  unripe vine wet wilted
# All that a question may add to its names and still get a yes or no. Any other word ("immune") might turn it round.
plain: >-
  affect affected alongside attack attacked below beside c catch celsius companion cope degree eat f fahrenheit grow grown handle hardy
  host inch infect infected infest light mm near next partial prone rain rainfall soil stand suffer survive susceptible
  chief main principal thrive together tolerant tolerate usda vulnerable withstand year zone
# All that "can X get Y?" may hold besides its names and its opener, and still get a prediction.
afflicting: >-
  a about actually affect afflict after all also an and any at attack attacked attract be become been being both bother by can
  catch caught come contract crop damage develop disease do down eat eaten either ever feed find for found from garden get go got grow
  happen have hello hi hit host how i if in infect infest into is it its jump keep know like live may me might move my next
  occur of on onto or other our parasite pass pest pick plant please possible problem prone really s spread strike suffer
  susceptible target tell that the their them there these they this to too transfer tree trouble up vulnerable we weed well
  what whether will with you
risk: chance concern concerned likelihood likely odds probability probable probably risk threat worried worry
poisonings: poison toxic toxin  # a problem with one of these in its name, even within a word, is never predicted
ordinals: [first 1 1st former, second 2 2nd, third 3 3rd, fourth 4 4th, fifth 5 5th]
yes_no_openers: am are can could did do does has have is may might must should was were will would
open_words: anything explain give help how or recommend suggest tell way what when where which why  # more is wanted than a yes
people: >-
  baby boy brother child dad daughter father friend girl grandchild granddaughter grandson human husband labourer man mom
  mother mum myself neighbour neighbor people person sister son toddler wife woman worker

# Other words by which a fact about toxicity may name the victim.
victims:
  people: people human person child children baby toddler
  pet: pet dog puppy cat kitten parrot budgie hamster ferret tortoise
  livestock: livestock stock animal
  farm: cattle chicken cow duck goat hen horse pig rabbit sheep  # victims even when the graph lacks them

# A quantity beside one of these words, or a word with one of these endings, is a dose.
medicines: >-
  24d acephate amitraz amprolium antibiotic aspirin atrazine atropine azadirachtin bleach bordeaux borax bute captan carbaryl
  carbendazim carbofuran chlorothalonil copper corid dewormer diazinon dicamba dimethoate diquat drench drug fipronil
  formalin glyphosate inject injection levamisole malathion mancozeb maneb medication medicine meloxicam metalaxyl
  metaldehyde metribuzin monensin oxychloride oxytocin paraquat pendimethalin permanganate phorate pyrethrin pyrethrum rogor
  rotenone roundup sevin soap spinosad streptomycin tablet thiamethoxam thiram tincture triclopyr tylosin vaccine wormer zineb
# With one of these, a small amount, or any amount of what looks like a brand, is a dose too.
dosing: add administer apply dilute dip dissolve dust fumigate give given mix paint spray treat use
# Near one of these, any rate in a passage is taken for a dose.
treatments: >-
  aphid beetle blight borer caterpillar chemical control deworm disease emergence fungus infection infestation insect mildew
  mite nematode parasite pest protection remedy rot rust spray tick treat treatment weed worm
# A sentence that matches this and names a medicine asks for its dose.
asks_amount: '\b(?:how (?:much|many)|doses?|dosage|rates?|quantity|concentration|dilut\w+|ratio|ml)\b'
# A fact with none of these cannot answer what not to do.
avoiding: >-
  against avoid away bad ban banned cannot danger dangerous fatal harm harmful instead kill never non nor not off organic
  organically poison poisonous rather risk stop t toxic unsafe without worst
classes_of_product: antibiotic dewormer drench drug fungicide herbicide inject injection insecticide medication medicine pesticide pesticides tablet tablets vaccine weedicide wormer
# Patterns. A fact on an animal disease that matches `notice` is added to any answer about the disease.
notice: notifiable|reportable|zoono|(?<!not )(?<!never )(?:infects?|spreads? to|pass(?:es)? to) (?:people|humans)|(?:people|humans) (?:can )?catch
# An amount of one of these is no dose, and a capitalised word among these is no brand.
nutrients: '\b(?:urea|npk|dap|potash|lime|gypsum|compost|manure|sul(?:ph|f)ate|seed(?:ing)? rate|cake|colostrum|fertili[sz]er|(?:top.?|side.?)dress\w*|basal|ammonium|nitrate|nitrogen|muriate|\w*phosphate|compound [a-z])\b'
not_brands: compound|super|single|(?:jan|febr)uary|march|april|june|july|august|(?:sept|octo|nov|dec)\w*ber|zone|kharif|rabi
wait: withdrawal|withh[eo]ld|waiting period|pre-?harvest|re-?entry|\bPHI\b|\b(?:days?|hours?|weeks?) (?:of|before|after|between) (?:\w+ ){0,3}(?:harvest|pick|slaughter|graz|treat|spray|appl)
first_person_catches: \b(?:i|we|you) (?:\w+ )?(?:get|catch|contract|be infected)|\b(?:to|infect|affect) (?:me|us)\b|zoono
medicine_endings: azole azine cide cides cillin cloprid cycline floxacin fop fos mectin miprid mycin phos prole strobin thion thrin uron chlor

# Words before a name that do not make it another organism: a dwarf apple is an apple, but a custard apple is not.
harmless_modifiers: >-
  adult autumn baby backyard bare bt climbing commercial container cultivated dairy desi determinate domestic domesticated
  dwarf early everbearing farmed female fresh grafted heirloom heritage hybrid improved indeterminate indoor irrigated
  kharif late laying little local male mature meat milch milk mini miniature newborn old organic outdoor patio pet pickling
  potted pregnant rabi rainfed regular ripe sprouted stored
  germinated transplanted root seedless semi slicing small spring standard summer trailing upland variegated
  weeping young
# Words after a name that leave its meaning alone.
harmless_endings: >-
  attack bird branch bulb bush crop cutting damage disease egg flock flower fruit hedge herd infection infestation insect
  bed leaf nursery orchard patch
  pest plant plantation rhizome sapling seed seedling set shoot shrub slip start stem tree tuber
  var variety vine virus
# Beside a name, these say that it is a variety's.
variety_words: variety var cultivar cv hybrid breed called named

# After a pest's or a disease's name, these are its stages: "codling moth larvae".
life_stages: >-
  adult adults bacteria butterflies caterpillar caterpillars cocoon cocoons crawlers egg eggs female females fungus grub
  grubs larva larvae maggot maggots nymph nymphs pupa pupae spore spores worms young ascospores conidia oospores sporangia
  zoospores

# Or they are the question's verb, which the tagger may take for part of the name.
life_events: develop emerge form go hatch hibernate lay move overwinter pupate

# A pest that is named for its larva has these adults: "cutworm moths". A "slug moth" is another creature.
larval_endings: borer caterpillar grub looper maggot miner worm
adult_forms: beetle beetles butterfly flies fly moth moths

# Words of a description that say where or when, and not what is seen.
not_signs: >-
  ago animal appear become began big bird branch bud cause come day ear flower fruit green grow growth happen keep last
  leaf little lower month new notice old part pot recently root season seed seedling shoot show small soil spring start
  stem summer top turn water week winter wrong year young

# Different words for one sign. The first of each group stands for the rest.
synonyms:
  - spot lesion speck fleck dot freckle speckle stipple
  - patch blotch splotch area
  - yellow chlorosis chlorotic yellowish yellowed
  - brown brownish tan necrotic necrosis
  - black blackish blacken dark darken
  - white whitish
  - grey gray greyish grayish
  - red reddish
  - purple purplish
  - silver silvery
  - wilt droop limp flop wilty droopy
  - curl roll cup
  - distort twist deform misshapen crinkle pucker malformed
  - ring concentric target bullseye
  - hole chew skeletonize skeletonise munch
  - rot decay mushy
  - powder powdery dust dusty flour
  - mould mold mouldy moldy fuzz fuzzy fluffy
  - stunt dwarfed
  - drop fall shed defoliate defoliation
  - crack split
  - mottle mosaic
  - web webbing cobweb
  - sticky honeydew
  - tunnel mine trail squiggle
  - caterpillar larva larvae worm grub maggot
  - insect bug
  - leaf leaves foliage leaflet needle
  - stem stalk
  - edge margin
  - gall knot lump swelling bump
  - ooze exude exudate gum weep
  - dry crispy wither shrivel
  - diarrhoea diarrhea scour runny
  - dropping poop faeces feces dung stool
  - lame limping lameness
  - itch scratch itchy rub
  - pot container planter
  - fertiliser fertilizer fertilize fertilise
  - colour color
