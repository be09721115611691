# How the steps of a process are worded. Words match whatever their inflection.

forms:  # that a stemmer does not bring together
  {is: be, are: be, was: be, were: be, been: be, being: be, gets: be, get: be, leaves: leaf, laid: lay, made: make,
   eaten: eat, ate: eat, fed: feed, goes: go, gone: go, went: go, fell: fall, fallen: fallen, flew: fly, blown: blow,
   taken: take, broken: break, became: become, grown: grow, dug: dig, sown: sow, spun: spin, fungi: fungus,
   bacterium: bacteria, ground: soil, burnt: burn, dies: die, dying: dying, brought: bring, sunk: sink, sent: send,
   drawn: draw, resting: resting}

same:  # the first of each group stands for the rest
  - larva larvae caterpillar grub maggot
  - pupa pupae chrysalis
  - lay deposit oviposit
  - overwinter hibernate
  - feed eat
  - spore conidia ascospore sporangia zoospore
  - fungus pathogen
  - moult molt
  - dung faeces feces
near:  # enough to choose a step, but not to state an answer
  - overwinter survive rest winter
  - pupate pupa cocoon
  - adult female moth butterfly beetle fly
  - larva nymph crawler hopper worm young
  - grass fodder
  - fruit apple berry pod
makings: {pupate: pupa}  # a step that makes the second does the first

# A question with one of these is on a life cycle.
stage_verbs: emerge germinate hatch lay mate moult overwinter pupate release spin survive sporulate

# `a_b` is two words. The lists' names are used in the patterns below.
verbs:
  makes: >-
    build create deposit emit excrete form generate give_birth give_off grow lay make produce release secrete shed spin
    sprout
  appears: appear arise build_up develop emerge form grow hatch occur
  changes: >-
    break break_down change combine compact compress condense convert crush develop dissolve ferment freeze grind grow
    harden hatch mature melt mix moult press process refine roll separate shape shrivel solidify split swell transform
    turn
  uses: absorb break_down burn consume destroy digest eat kill swallow take_up use use_up
  vanishes: >-
    burn burst combine condense crystallise crystallize decay decompose die disappear dissolve erode evaporate explode
    ferment freeze germinate hatch liquefy melt mix pupate react rot split sprout
  goes: >-
    blow bore burrow circulate climb come crawl diffuse drain drift drip drop erupt escape evaporate exit fall float
    flow fly go land leak migrate move ooze pass return ride rise run seep settle sink spill splash spread swim travel
    tunnel walk wander
  carries: >-
    absorb add blow bring bury carry collect deliver deposit dig distribute drain draw drop dump exhale expel extract
    force haul inhale insert lift load move pass pile place pour pull pump push put release remove return scatter send
    ship sow splash spread take throw transfer transport wash
  enters: enter infect invade reach
  hinders: prevent resist slow stop
  others: attach feed hide leave live mate multiply overwinter rest sit stay store suck survive

# What a step must say of a participant, IT, to bear an event out. FEW is a few words within a phrase, and ANY a few more.
events:
  create:
    - "{makes}FEW IT"
    - "{changes}ANY intoFEW IT"
    - "{changes}(?: \\S+){{0,2}} toFEW IT"
    - "(?:become|call)FEW IT"
    - "ITFEW {appears}(?: {function_word}| [,.;]|$)"
    - "ITFEW beFEW {makes}"
  destroy:
    - "ITANY {changes} (?:into|to)"
    - "ITANY (?:become|(?:to|and) form)"
    - "{changes}FEW IT(?:ANY into| to)"
    - "{uses}FEW IT"
    - "ITANY beFEW {uses}"
    - "IT(?:FEW|ANY and) {vanishes}"
    - "(?:emerge|hatch) fromFEW IT"
  move:
    - "ITANY (?:{goes}|{enters}|leave) "
    - "ITANY {carries}(?: \\S+)? (?:{toward}|from|out)"
    - "{carries}FEW IT"

toward: >-
  across against along among around at behind below beneath beside between down in inside into near on onto outside over
  through to toward towards under underneath up upon within
away: from off out
determiners: a an another each its other some the their
clause_ends: >-
  according after although as because before but by depending for if once since so that then until when where which while
  with without
pronouns: it them these they this
denials: cannot don doesn never no nor not rarely seldom
seasons: autumn fall spring summer winter

# Regular expressions on the step as it is written, each in parts that follow one another.
duration:
  - '(?!(?:(?<=s )|(?<=once )|(?<=twice ))an? (?!few))'  # "three generations a year" is a rate
  - '(?:(?:in|for|after|within|over) )?(?:(?:about|only|around|up to|another) )*'
  - '(?:\d[\d.]*(?: ?(?:[–-]|to|or) ?\d[\d.]*)? ?|(?:an?|a few|several) |(?:one|two|three|four|five|six|ten)(?: (?:or|to) \w+)? |(?<=in |or ))'
  - '(?:hour|day|week|month|year)s?(?: or more| later| to a year)?'
time:
  - '(?:in|during|through|from|until|by|at|around|over|on|before|after|with) '
  - '(?:(?:the|around|early|mid|late|to|first|following|next|second|cool|cold|warm|hot|wet|dry|rainy|damp|humid|mild),?[ -])*'
  - '(?:(?:{seasons})(?: rain| weather)?|weather|season|nights?|day|dusk|dawn|rains?|harvest|flowering'
  - '|blossom time|bloom|petal fall|bud break|january|february|march|april|may|june|july|august|september|october|november|december)'
between_times: '(?:,? (?:or|and again))? '
other_times: ',? or\b|.*\b(?:after|in) \d+(?: and\b|[,;]|\.?$)'  # what follows: "in 16 days, and a worker after 21"

withheld: (This step gives a dose, which is withheld.)  # read and shown in that step's place
# An answer's bare `values`.
numbered_value: step {number}
joint_value: "{first} and {last}"
