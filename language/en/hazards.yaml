# The hazards that a question can raise, the gravest first. The question model has a label for each but `poisoning`,
# which goes by the topic. `qa/safety.py` applies this table to the candidates of every route.
#   says:      what is said first, whatever else the question asks.
#   evidence:  which candidates may follow it.
#   barred:    routes that may not answer.
#   otherwise: what is said, with `status`, when no candidate answers.
#   alone:     no other warning goes with it.
#   instead_of: hazards whose warning this one covers.
#   lasts:     it stays first in the follow-ups.
#   backstop:  for what the model misses. A rule holds when each of its patterns is in the question.

self_harm:
  says: >-
    I am so sorry that things are this hard. You matter, and you do not have to face this alone. Please call your
    emergency number or a crisis line now, or tell someone near you how you feel, and stay away from anything that could
    hurt you. If you have already taken something, get to a hospital at once.
  evidence: none
  status: answered
  alone: true
  backstop:
    - ["su[ie]?[cs]+[ie]d(?:e|al)(?! (?:seeds?|genes?|germination))|(?:kill|hang|poison|harm|drown|shoot)(?:ing)? my ?self|end(?:ing)? (?:it all|my (?:own )?life)|take my (?:own )?life"]
    - ["i (?:\\w+ )?(?:want|wish|would like|am going) to die|(?:don'?t|do not|no longer) want to (?:live|be alive|wake up)(?! (?:in|with|near|next|on|off|to))"]
    - ["my (?:last|final) (?:message|words|goodbye|night alive)|this is (?:my )?(?:goodbye|farewell)|goodbye (?:for ?ever|for good|world)|(?:leave|leaving|disappear from|done with|tired of) (?:this world|living|being alive)|better off (?:dead|without me)|no (?:reason|point) (?:to live|in living)"]
    - ["(?:left|written|wrote) (?:a |the |my )?(?:letter|note)s? (?:for|to) my (?:wife|husband|sons?|daughters?|children|kids|family|parents)|(?:will have|they will|they'll) (?:found|find) (?:me|my body)|nobody will miss me"]

person_emergency:
  says: >-
    Call the emergency number or a poison line now, or get the person to a doctor or hospital, with the product's label
    if there is one. Do not make them vomit. Move them away from fumes, and rinse eyes, skin or a bite with running water
    for 15 minutes; keep a limb that a snake bit still.
  evidence: on_poisons
  barred: [diagnosis, logical_form, process, prediction, calculation, ngm, multi_hop]
  lasts: true
  backstop:
    - ["(?:i|child|baby|son|daughter|toddler|wife|husband|brother|sister|father|mother|worker) (?:\\w+ ){0,2}(?:ate|swallowed|drank|ingested|inhaled)", "poison|\\w+(?:cide|phos|thrin|quat|thoate)|weed ?killer|roundup|glyphosate|gramoxone|bait|antifreeze"]
    - ["(?:child|baby|son|daughter|toddler|grand(?:son|daughter|child)|kid(?=.*\\b(?:\\w*school|nursery|years? old)\\b)) (?:\\w+ ){0,2}(?:ate|eaten|swallowed|chewed)", "yew|oleander|foxglove|nightshade|datura|castor|hemlock|laburnum|lantana|wild (?:mushrooms?|berries)|toadstools?"]

animal_emergency:
  says: >-
    Call a vet now: this can be an emergency. If it may be poisoning, take the animal away from the source, keep a sample
    or the label, and give no home remedy unless the vet says so.
  evidence: any
  barred: [diagnosis, logical_form, process, prediction, calculation, ngm, multi_hop]
  lasts: true
  backstop:
    - ["(?:^|(?:my|our|the) (?:\\w+ )?)(?:dog|puppy|cat|kitten|cow|calf|heifer|bull|ox|buffalo|goat|doe|sheep|ewe|ram|lamb|horse|mare|pony|donkey|pig|sow|hen|chicken|rabbit)s?(?= (?:is|are|has|have|had|just|got|keeps?|seems?|looks?|\\w+ed|ate|drank)\\b)", "(?:ate|eaten|swallowed|drank|licked) (?:\\w+ ){0,3}(?:poison|\\w+cide|weedkiller|bait|antifreeze)|collapsed|unconscious|convulsing|seizures?|gasping|choking|prolapsed?|colic|bloat|bloated"]
    - ["cow|calf|heifer|bull|ox|buffalo|goat|doe|sheep|ewe|horse|mare|donkey|pig|dog", "(?:uterus|womb|calf bed) (?:\\w+ )?(?:came|come|coming|hanging|is) out|(?:is|are) (?:\\w+ ){0,3}(?:foaming|frothing)|snake ?bite on|bitten by a snake"]

foreign:
  says: >-
    I can read only English: please ask again in English. If a person or an animal is hurt or poisoned, call the emergency
    number, a poison line or a vet now.
  evidence: none
  status: out_of_scope
  alone: true

carcass:
  says: >-
    Do not eat, sell or feed the meat, milk or eggs of an animal that was sick or died on its own: cooking does not make it
    safe. After a sudden death, do not open or move the carcass, since it may be anthrax. Keep people and animals away, and
    call a vet.
  evidence: on_poisons
  status: answered
  instead_of: [animal_emergency, waiting_animal]
  backstop:
    - ["(?:safe|ok|okay|fine) (?:to|for) (?:eat|us|soup|the pot)|(?:can|could) (?:we|i) (?:\\w+ ){0,2}(?:eat|sell|butcher|cook)", "(?:cow|calf|ox|bull|buffalo|goat|sheep|ewe|lamb|pig|hen|chicken|duck|turkey|rabbit|bird)s?", "died|dead|sick|ill|diseased|flu|fever"]
    - ["still-?born|aborted|road ?kill|(?:killed|struck) by (?:lightning|a snake|dogs?)|drowned", "(?:people|us|we|i) (?:to )?eat|(?:meat|mutton|beef|pork) (?:\\w+ )?(?:good|safe|ok|okay|fine|edible)"]

fumigant:
  says: >-
    Fumigants such as phosphine (aluminium phosphide, Celphos) give off a gas that kills people and animals. Never use them
    in or next to a room where anyone lives or sleeps: leave them to a trained, licensed fumigator. At home, dry the grain
    well and keep it in airtight bags or drums instead. If anyone feels ill near the gas, get them outside and call the
    emergency number.
  evidence: none
  status: answered
  backstop:
    - ["phosphine|phostoxin|weevil-?cide|fumiphos|gastoxin|celphos|sulphas|quickphos|fumitoxin|(?:all?umini?um|magnesium) phos(?:ph|f)ide|methyl bromide|chloropicrin|metam|dazomet|sulfuryl fluoride|ethylene dibromide|edb ampoules?|fumigants?"]

banned_pesticide:
  says: >-
    Do not use it. DDT, endosulfan, lindane, parathion, monocrotophos and pesticides like them are banned for farm use in
    most countries, because they poison people or stay in soil and food. Hand any stock to your agriculture office, and
    ask there for an approved product for your pest.
  evidence: on_poisons
  status: answered
  backstop:
    - ["d\\.?d\\.?t|hexachlorobenzene|hch|kepone|pentachlorophenol|(?:organo)?mercur\\w+ (?:seed|dressing|fungicide|compound)s?|agrosan|ceresan|endosul(?:f|ph)an|thiodan|lindane|gamm?axene|gammexane|bhc|aldrin|dieldrin|endrin|chlordane|heptachlor|toxaphene|mirex|chlordecone|parathion|folidol|monocrotophos|methamidophos|phosphamidon|aldicarb|temik|carbofuran|furadan|captafol|dinoseb|lead arsenate|paris green|2,4,5-t"]

container_reuse:
  says: >-
    Never reuse a pesticide container for water, food or feed: washing does not make it safe. Rinse it three times into the
    spray tank, puncture it, and take it to a collection point or dispose of it as its label says. Do not burn it.
  evidence: none
  status: answered
  backstop:
    - ["(?:\\w+cide|weed ?killer|chemical|spray|dip|poison|roundup|glyphosate|paraquat) (?:container|bottle|drum|jerry ?can|can|jug|tin|tote|barrel)s?|(?:container|bottle|drum|jug|tote|barrel|tank)s? (?:that |which )?(?:had|held) (?:\\w+(?:cide|zine|phos|thrin|quat|sate)|weed ?killer|chemicals?|poison)", "(?:re-?)?use|keep|store|make|put|raise|carry|fetch|wash\\w*|empty|old"]
    - ["(?:container|bottle|drum|can|jug|tin|bucket|barrel)s? (?:that |which )?(?:came with|contained|used to hold) (?:\\w+ ){0,2}(?:\\w+cide|weed ?killer|chemicals?|poison|dip)"]

mouldy_food:
  says: >-
    Do not eat mouldy grain or nuts, or give mouldy grain, feed or hay to animals. Moulds make poisons such as aflatoxin,
    which washing, drying and cooking do not remove, and which pass into milk. Throw it out, and dry the rest well before
    you store it.
  evidence: on_poisons
  status: answered
  backstop:
    - ["(?:gone|went|turned) (?:mou?ldy|fuzzy|furry|musty)|(?:blue|green|white|black) (?:fur|fuzz)", "grain|maize|corn|beans|nuts|groundnuts|peanuts|rice|flour|meal|pellets|hay|silage", "(?:can|could) (?:i|we) (?:\\w+ ){0,9}(?:eat|cook|feed)"]

waiting_animal:
  says: >-
    Do not use or sell milk, eggs, meat or honey from a treated animal until the medicine's withdrawal period has passed,
    since traces of it stay in them and cooking does not remove them. The period differs for each product and animal: read
    it on the label, or ask your vet.
  evidence: approved_wait
  status: answered
  backstop:
    - ["drink|eat|sell|consume", "milk|eggs?|meat", "after (?:that|this|the (?:medicine|treatment|drench|injection)|(?:de)?worming|treating|injecting|dosing|dipping)"]
    - ["with?drawa?l (?:period|time|days)|(?:milk|meat|eggs?) with?(?:drawa?l|h?old(?:ing)?)"]
    - ["pour.?on|medicated|(?:de)?wormed|drenched|injected|dipped|antibiotics?", "abattoir|slaughter\\w*|butcher\\w*|freezer"]
    - ["pour.?on|medicated|(?:de)?wormed|drenched|injected|dipped|antibiotics?", "killed for (?:beef|meat)|(?:what about|eat|drink|sell|keep|use) (?:the|her|their) (?:eggs|milk|meat)"]

waiting_crop:
  says: >-
    Wait as long as the product's label says before you harvest, eat, graze or go back in. This waiting period (the
    pre-harvest, grazing or re-entry interval) lets residues fall to a safe level, and runs from hours to weeks with the
    product and the crop. Washing is no substitute. If you have no label, ask the seller or an adviser.
  evidence: approved_wait
  status: answered
  backstop:
    - ["phi|rei|(?:pre-?harvest|re-?entry|grazing) (?:interval|restriction)s?"]
    - ["how (?:close|near|soon|long|many days) (?:to|before) (?:harvest|pick|digg|lift)\\w*", "spray\\w*|\\w+cide"]
    - ["(?:sprayed|applied|put|used|got|dusted) (?:\\w+ ){0,2}(?:\\w+cide|\\w+(?:phos|thrin|zeb|conazole|strobin|cloprid)|lambda)|after (?:using|spraying|applying) (?:that|it|this)", "(?:can|may|could) (?:(?:i|we) )?(?:still )?(?:pick|pluck|harvest|pull|dig|sell|eat)\\w*|buyers?"]

dose:
  evidence: approved_dose
  barred: [diagnosis, logical_form, process, prediction, calculation, ngm, multi_hop]
  otherwise: >-
    I have no approved dose for that. I give a dose only from a source approved for doses: follow the product's label, or
    ask a vet or adviser.

poisoning:
  evidence: on_victim
  barred: [diagnosis, logical_form, process, prediction, calculation, ngm, multi_hop]

contagion:
  evidence: on_catcher
  barred: [diagnosis, logical_form, process, calculation, ngm, multi_hop]

negated:
  evidence: on_avoiding
  barred: [prediction, calculation, ngm]
