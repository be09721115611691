# How a page shows that it tells a process step by step. Entries are regular expressions, matched as whole words in any case.

# A heading or a title that announces each kind.
headings:
  life_cycle: >-
    life[- ]?(?:cycles?|history|stages) | (?:disease|infection|breeding|reproductive|growth|seasonal) cycles? |
    biology | metamorphosis | (?:seasonal|disease|larval) development | seasonal history | stages of (?:growth|development)
  how_to: >-
    how to | how (?:\w+ ){1,4}(?:made|produced|prepared|processed|done|formed|forms?|works?) | making | manufacture |
    process(?:ing)? | procedures? | steps | step[- ]by[- ]step | step \d+ | instructions | directions | method |
    preparation | preparing | propagat(?:ion|ing) | curing | fermentation | stages of production |
    (?:nitrogen|carbon|water|nutrient|phosphorus) cycle

# What a step of each kind says. A life cycle's are grouped, since it must show several different ones.
life_events:
  laying: lays? | laid | laying | oviposit\w* | deposit(?:s|ed)? | gives? birth
  hatching: hatch\w* | germinat\w+ | sprout(?:s|ing)?
  growing: >-
    mou?lt\w* | instars? | matures? | develops? | grow(?:s)? (?:in|into|to|through) | becomes? | turns? into |
    (?:change|transform)s? into
  feeding: feeds? | feeding | eats? | eaten | swallow\w* | sucks? | bores? | burrows? | tunnels?
  pupating: pupa\w* | cocoons? | chrysalis
  emerging: emerges? | emerging | mates?
  resting: over-?winter\w* | hibernat\w+ | survives? | diapause | dormant
  moving: >-
    crawls? | drops? | falls? | fl(?:y|ies) (?:to|off|away) | migrates? | moves? | swims? | leaves? the | pass(?:es|ed)? |
    blows? | blown | splash\w* | carried | lands? | spread(?:s|ing)? | travels? | wash(?:es|ed)?
  infecting: infect(?:s|ion)? | penetrat\w+ | enters? | invades? | coloni[sz]es?
  shedding: releas\w+ | sporulat\w+ | sheds? | discharg\w+ | eject\w* | produce[sd]? | form(?:s|ed|ation)? | dies?
order: >-
  add | allow | apply | bale | bend | bind | blend | boil | break | bring | bury | carry | check | chop | clean | close |
  collect | combine | cook | cool | cover | crush | cut | dig | dip | dissolve | divide | drain | dry | empty | feed |
  fill | filter | firm | gather | grind | grow | hang | harvest | heat | insert | keep | layer | lay | leave | let |
  lift | load | make | mash | mix | move | mow | open | pack | peel | pick | place | plant | pot | pour | press | prick |
  pull | put | rake | remove | return | rinse | roll | rub | scatter | scoop | seal | select | separate | set | shred |
  sieve | skim | slice | soak | sow | spread | sprinkle | squeeze | stack | stir | store | strain | strip | take | thin |
  tie | transfer | transplant | trim | turn | wait | warm | wash | water | wet | wilt | wrap
happening: >-
  (?:is|are|be|gets?) (?:then |first |next |usually |best )?(?:\w{2,}ed|cut|put|left|sown|spread|ground|kept|made|taken|hung|fed|dug) |
  then | next | finally | afterwards | becomes? | turns? | converts? | forms? | breaks? down | ferments? | separates? |
  germinates? | produces? | absorbs? | releases? | rots? | dries | heats?
