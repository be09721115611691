# How questions on a process are worded. These are written rules: regular expressions on the question in lower case.

# Said first in other words.
rewordings:
  '\b(what|where|when|how)''s\b': '\1 is'
  '\b(?:(?:can|could|would|do) you(?: please)?|please|i (?:want|would like|need|wonder)(?: to know)?)(?: (?:tell|show) me| know| explain)?\b': ''
  '\b(?:whereabouts|wher|(?:in|on|to|at) wh(?:at|ich) (?:place|location|part(?: of the \w+)?))\b': where
  '\b(?:(?:at|in|during|on) )?wh(?:at|ich) (?:step|stage|point|season|time(?: of (?:the )?year)?)\b(?! comes)': when
  '\b(?:(?:spend|survive|pass|get through)s? (?:the )?winter|(?:(?:go|hide|live|stay|hibernate|shelter|survive)s? )(?:in|during|over|for|through) (?:the )?winter|over[ -]winter)\b': overwinter
  '\b(?:turns?|changes?) into (?:a )?(?:pupae?|chrysalis)\b': pupate
  '\bhow long before\b': how long until
  '\b(?:the )?(\d+)(?:st|nd|rd|th) step\b': 'step \1'
  '\b(?:the )?second step\b': step 2
  '\b(?:the )?third step\b': step 3
  '\b(?:the )?fourth step\b': step 4
  '\b(?:the )?fifth step\b': step 5
  '\b(?:the )?sixth step\b': step 6
  '\b(?:ends?|winds?) up\b': go
  '\b(?:used|uses?) up\b': consumed
  '\bcomes? into (?:being|existence)\b': created
  '\b(?:ceases? to exist|stops? existing)\b': destroyed
  '\bonce (?=they|it|the)|\b(?:when|as) (?=(?:they|it|the \w+) (?:have |has )?(?:leaves?|left|finish))|\b(?:up)?on (?=leaving)': 'after '
  '\b(go|move|travel) from (?=the )': '\1 after '
  '(\bwhere (?:is|are)\b.*) (?:in|during|over) (?:the )?winter\b': '\1 overwinter'

# The first that matches says what is asked. One that `leads` may give a computed result, and any other only steps for
# the ranker to read. `of` keeps it to one kind of process.
frames:
  - {ask: flow, leads: true, says: '\b(?:inputs? (?:and|&|or) (?:the |its )?outputs?|go(?:es)? in(?:to)?\b.*\bcomes? out|(?:consumed|ingredients)\b.*\band (?:what (?:is|are) )?(?:the )?(?:produced|made|created|products))\b'}
  - {ask: inputs, leads: true, says: '\b(?:(?:what|which|list|name)\b.*\binputs?\b(?! cost)|^inputs? (?:of|to|for|in)|what (?:\w+ )?(?:is|are|gets?) (?:consumed|destroyed))'}
  - {ask: outputs, leads: true, says: '\b(?:(?:what|which|list|name)\b.*\boutputs?\b|^outputs? (?:of|from|in))'}
  - {ask: inputs, leads: true, of: how_to, says: '\bwhat (?:goes in(?:to)?|does .*\b(?:consume|consumed|start with))\b|\b(?:ingredients|raw materials)\b'}
  - {ask: outputs, leads: true, of: how_to, says: '\bwhat (?:comes out|(?:\w+ )?(?:is|are|gets?) (?:produced|created|formed|left|made(?! (?:from|of)))|does .*\b(?:produce|create))\b|\b(?:(?:end|by)[- ]?)?products? of\b|\b(?:end )?result of\b'}
  - {ask: conversions, leads: true, says: '\bwhat (?:\w+ )?(?:(?:is|are|gets?) (?:converted|transformed|turned into)|(?:turns|changes) into what)\b|\b(?:conversions|transformations)\b'}
  - {ask: moves, leads: true, says: '\bwh(?:at|ich) (?:things |participants )?(?:moves?|(?:is|are|gets?) moved)\b|\bwhat (?:are the )?(?:moves|movements)\b'}
  - {ask: product, leads: true, says: '\bwhat\b.*\b(?:(?:turn|chang|convert|develop|hatch|grow|transform|mad|break(?:s)? down)\w* (?:in)?to\W*(?:$|in |during |when |after |\()|becomes?\b(?! of))'}
  - {ask: material, leads: true, says: '\bwhat\b.*\b(?:made|formed|produced|created) (?:from|out of)\b|\bwhat (?:turns|changes|(?:is|gets) (?:converted|turned)) (?:in)?to\b'}
  - {ask: first, leads: true, says: '\bfirst (?:step|stage)\b|\bwhat (?:happens|comes) first\b'}
  - {ask: last, leads: true, says: '\b(?:last|final) (?:step|stage)\b|\bwhat (?:happens|comes) (?:last|at the end)\b'}
  - {ask: fate, leads: true, says: '\bwhat (?:happen(?:s|ed)? to|becomes of)\b'}
  - {ask: next, leads: true, says: '^(?:and |so )?(?:then(?: what(?: happens)?)?|what (?:happens |comes )?(?:next|then|after th(?:at|is))|after that|next(?: step)?)\W*$|\bwhat is the next (?:step|stage)\W*$'}
  - {ask: outline, leads: true, says: '\bwhat happens during (?!step|stage)|\bhow do(?:es)?\b.*\b(?:turn|change) into\b'}
  - {ask: step, leads: true, says: '\bwhat (?:\w+ )?(?:happen(?:s|ed)?|comes|follows|occurs|takes place)\b(?! if)|\bwhat is (?:step \d|the next (?:step|stage))|\bwhat do(?:es)? (?!i |you |we ).* do (?:after|before)\b'}
  - {ask: step, leads: true, says: '^\W*(?:(?:and|tell|show|give|me|us|explain|describe|what|more|about|on|of|details?|the) )*(?:step|stage) \d'}
  - {ask: where, action: create, says: '\bwhere (?:do|does|did)\b.*\bcome from\b'}
  - {ask: where, leads: true, says: '\bwhere\b(?! to )|\bhow do(?:es)?\b.*\boverwinter\b'}
  - {ask: outline, leads: true, says: '\bhow long (?:is|does) (?:the |its )?(?:\w+ ){0,3}life[- ]?cycle\b'}
  - {ask: duration, leads: true, says: '\bhow (?:long|many (?:days|weeks|months|years))\b'}
  - {ask: when, leads: true, says: '(?:^|, |\band )\s*when\b(?! to | making )|\bwhen (?:do|does|did|is|are|was|were|will)\b'}
  - {ask: outline, leads: true, of: how_to, says: '\bhow\b.*\b(?:is|are|gets?)\b.*\b(?:made|produced|prepared|formed|processed|done)\b|\b(?:steps?|stages|process|procedure) (?:\w+ ){0,2}(?:mak|prepar|produc)\w+|\bmaking (?:process|steps)\b'}
  - {ask: outline, leads: true, says: '\b(?:life[- ]?(?:cycles?|history|stages)|disease cycle|stages|steps|step by step|timeline|process of|process$)\b'}
  - {ask: outline, of: how_to, says: '\bhow (?:to|(?:do|can) (?:i|you|we)) (?:make|prepare|produce)\b|\bhow does\b.*\bwork\b'}
  - {ask: whether, leads: true, says: '^\s*(?:and )?(?:is|are|was|were|do|does|did|will|if|whether)\b'}

# The verbs that ask of an event, whatever the steps call it.
actions:
  create: appear create develop form generate made make produce
  destroy: consume destroy die disappear vanish
  move: carry go goes gone migrate move transport travel went

advice: '\b(?:i|we|you|my|our|should|best|safe|ready)\b'  # asks what to do, not what happens
anchor: '\b(after|before|following)\b([^,?()]*)'
numbered: '\b(?:(after|before|in|at|during|is) )?(?:the )?(?:step|stage|sentence) (\d{1,3})\b'
at_start: '\b(?:at the (?:start|beginning)|initially|to (?:start|begin) with|at first|start out)\b'
at_end: '\b(?:at the end|in the end|finally)\b'
setting: '\b(?:during|in the process of|in the course of)\b([^,?()]*)'  # names the process, which its steps may not

# These only say that inputs, outputs, conversions or moves are meant.
summary_words: >-
  by consumed conversion converted created destroyed end formed go goes ingredient input left material move movement output
  participant product raw result start thing transformation transformed
vague: crop crops plant plants tree trees  # count only where the steps have them
# Say nothing about which step is meant.
idle: >-
  a about actually all an and any are as at be been before being by can come comes cycle describe did disease do does during
  each eventually ever exactly explain for from get gets getting give got happen happened happens has have history how i if in
  into involved is it its last leave leaves life lifecycle list located location long making many me next occur occurs of on
  onto or out place procedure process production so stage stages step steps take takes tell that the their them then there
  these they this those through timeline to typically usually walk was were what when where whether which while will with you
  after details detail more show us first final follows found becomes become done prepare prepared work works leaving left finish finished
