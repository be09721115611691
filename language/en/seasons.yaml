# How people ask about planting times. Patterns match whole words, in any case; a line break in one is ignored.
patterns:
  may_ask: |-
    when|wen|whn|time|timing|late|early|months?|seasons?|now|today|dates?|calendar|window|still|missed|sow\w*|plant\w*|grow|
    frost|rains?|monsoon|seeding|start|in|for
  planting: |-
    (?<!\bmy )(?<!\bthe )(?<!\bthis )plant|planted|planting|sow|sows|sowing|sown|sowed|sew|seeding|drill\w*|transplant\w*|put(?:ting)? (?:\w+ ){0,3}(?:in|out|down)|
    set out|go(?:es)? in|start\w*|grow|growing|grown|cultivat\w+|to seed|i seed|nursery
  when: |-
    when|(?:what|which) (?:time|months?|season|dates?)|(?:best|right|good|ideal|correct|proper) (?:\w+ )?(?:time|months?|season|period|dates?)|
    time (?:to|of|for)|(?:planting|sowing|seeding|transplanting|nursery|growing) (?:time|dates?|season|months?|window|period|calendar|schedule)|
    season (?:for|in|of)|earliest|latest|how (?:late|early|soon)|last date|deadline|left to|cut.?off
  # These leave no doubt that the time to plant is what is asked.
  when_to_plant: |-
    (?:when|(?:what|which) (?:time|months?|season|dates?)|how (?:late|early|soon))(?: (?!plant)\w+){0,6} (?:to|i|we|you|people|folks|farmers|be|they|here) (?:still |best |start |usually )?(?:plant|sow|sew|seed|transplant|drill|put|set out|start|grow)\w*|
    (?:late|early|time|months?|season|window|date|ok|okay|safe|possible|worth)(?: now)? (?:to |for |of )?(?:still )?(?:plant|sow|seed|transplant|drill|put|start|grow)(?:t?ing)?|
    (?:can|could|should|may|do) (?:i|we|you) (?:still |now |already )?(?:plant|sow|seed|transplant|drill|put|start|grow)|
    be (?:planted|sown|grown|transplanted)|(?:planting|sowing|seeding|transplanting|nursery) (?:time|dates?|season|months?|window|period|calendar)|
    when (?:is|are) (?:\w+ ){1,3}(?:planted|sown)|left to (?:plant|sow)|(?:date|time) (?:for|of) (?:\w+ ){1,2}(?:sowing|planting)|missed the (?:\w+ )?(?:window|season)|if (?:i|we) (?:plant|sow)
  what_to_plant: |-
    (?:what|which|anything)(?! (?:time|months?|season|dates?|plant|is the (?:best|right) (?:time|month|season)))(?:'s| \w+){0,5}?
     (?:(?:to|i|we|you|be|worth|for) (?:can |still |be |try |start ){0,2}(?:plant|sow|grow|start|put|seed|get in)(?:t?ing|ed|n)?|grows?(?: well| best)?|go(?:es|ing)? in|(?:is|are) (?:sown|planted|grown))|
    (?:crops?|vegetables?|veggies|veg|flowers|herbs|things|bulbs|fodder) (?:\w+ ){0,3}(?:to|i can|we can|can be) (?:plant|sow|grow|start)\w*|
    (?:planting|sowing|crop|cropping) (?:list|calendar|schedule|guide)
  too_late: too late|to late|so late|this late|is it late|am i late|missed
  too_early: too (?:early|soon)|to early
  timely: still|can|could|ok|okay|possible|should|good|right|time|worth|any point|safe|fine|will|is
  now: now|today|this (?:week|weekend|month|time)|at the moment|currently|these days|tomorrow|still|yet|is it (?:the |already )?time
  for_me: when (?:do|should|can|must|shall) (?:i|we)
  bare: ^(?:\w+ ){1,2}(?:sowing|planting) in(?:\s\w+){1,3}\W*$
  # In the operator's documents
  heading: ^(?:planting|sowing)$|(?:planting|sowing) (?:times?|dates?|season)|time of (?:planting|sowing)|when to (?:plant|sow)
  tells_time: (?:time to plant|planting time|sowing time)|(?:plant|sow|planted|sown) (?:in|from|during|between) (?:\w+[ -])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*
  open_ended: after|before|up to|onwards?|not|never|avoid|earliest|latest|harvest\w*|mature\w*
  of_the_year: when (?:is|does) (?:the )?(?:\w+ )?(?:planting|sowing|growing) (?:season|time)
  done: planted(?<!be planted)|sowed|started|transplanted(?<!be transplanted)|ago
  dated: (?:in|it's|it is|of|mid|early|late) (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*
  timed: when|late|early|now|time|still|month|today|in (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*|spring|summer|autumn|fall|winter|sowing
  sort: crops?|vegetables?|veg|veggies|flowers|herbs|things|bulbs|pulses|legumes|cereals|fodder
  this_month: this month
  of_farm: crops|farm|field|acres?|hectares?|paddock
  next_month: next month
  here: here|(?:my|our|this) (?:area|region|place|zone|district|climate|state|country|village|location)|where (?:i|we) (?:live|am|are|stay)|locally
  what: |-
    (?:what|which)(?! (?:time|months?|season|dates?|is the (?:best|right) (?:time|month|season)|variet\w+|zone))|anything|
    (?:crops|vegetables|veggies|veg|flowers|herbs|things|seeds) (?:to|for|that|i can|suitable)|calendar|schedule|planting list|suggest
  calendar: calendar|schedule|each month|every month|month by month|all year|through the year
  harvest: harvest\w*|ready
  frost: (?:last|1st) (?:\w+ ){0,2}(?:frost|freeze)|frost (?:dates?|free)
  rains: |-
    (?:rains?|rainy season|wet season|monsoon) (?:\w+ )?(?:start|begin|come|end|arrive|reach)s?|
    (?:when|months?) (?:is|are) the (?:\w+ )?(?:rains|rainy season|wet season|monsoon)
  # The question is about more than the time of year.
  barred: |-
    why|after (?!the (?:\w+ )?(?:rains?|frost))\w+|next to|with (?:my |the )?\w+s|together|shad[ey]\w*|pots?|containers?|balcony|greenhouse|polyhouse|tunnel|
    hydroponic\w*|repot\w*|divid\w+|cuttings?|graft\w*|move|moving|prun\w+|fertili[sz]\w+|water\w*(?<!melon)(?<!melons)|spray\w*|deer|
    how (?:deep|far|much|many|long|often|do|to)|variet\w+|cover crops?|harden\w*|thin\w*(?<!things)(?<!thing)(?<!think)(?<!thinking)|pot up|died|dying
  # Words that add nothing to such a question.
  idle: >-
    plant sow sew seed seedling transplant drill put set start grow cultivate nursery crop vegetable veggie veg herb flower fruit
    tree field garden farm outside outdoors indoors inside ground out time month season date period window calendar schedule
    list best right good ideal correct proper suitable earliest latest late early soon missed still worth safe fine ok okay
    possible now today week weekend moment currently tomorrow next year here area region place zone district climate state
    country live stay local locally people farmer around usually normally thing anything something else suggest recommend
    mid middle end beginning first second third last spring summer autumn fall winter rain rainy wet dry long short monsoon
    kharif rabi zaid harvest ready information asked query regarding want know tell usda hardiness direct bulb cereal legume
    pulse root fodder instead north south east west northern southern eastern western central province county day go going get left
# Seasons by their months north of the equator, and other names for those that a region defines.
seasons: {spring: Mar-May, summer: Jun-Aug, autumn: Sep-Nov, winter: Dec-Feb}
season_names: {fall: autumn, monsoon: rainy season, wet season: rainy season, the rains: rainy season, rain season: rainy season,
  harmattan: dry season, zayad: zaid, masika: long rains, vuli: short rains, major season: long rains, minor season: short rains}
# What may be asked for, with the categories that it covers. The first that is named counts.
sorts:
  root crops: [roots?|tubers?, root]
  fodder: [fodders?|forages?|pasture, forage]
  vegetables: [vegetables?|veg|veggies?|greens|sabzi, vegetable root]
  herbs: [herbs?, herb]
  flowers: [flowers?|bulbs?, flower herbaceous climber]
  fruit: [fruits?|trees?, fruit]
  legumes: [legumes?|pulses?, legume]
  cereals: [cereals?|grains?, cereal]
  field crops: [field crops?|cash crops?, cereal legume oilseed fibre]
seldom_common: [fodder, legumes, cereals]  # sorts with too few common crops to make a list
garden_kinds: [bean, pea, melon, watermelon, pumpkin]  # vegetables to a grower, whatever their category
