# What a reader's short answer must look like. A question has the type whose `asks` matches earliest in it.
# A span with a unit fits if that is among `units`; any other, if it has the `words`.
types:
  weight:
    asks: '\bhow heavy\b|\bhow (?:much|many)\b.*\bweighs?\b|\bwhat\b.*\bweighs?\b|\bwhat(?:''s| is| was)?(?: \w+){0,3} weight\b'
    units: kg g tonne decitonne short_ton pound ounce
    words: '\d.*\b(?:mg|milligrams?|stone|cwt|maunds?)\b'
  area:
    asks: '\bhow (?:much|many) (?:land|floor|space|room|area|acres|hectares)\b|\bwhat(?:''s| is| was)?(?: \w+){0,2} (?:acreage|floor (?:area|space))\b'
    units: m**2 cm**2 foot**2 inch**2 yard**2 hectare acre mm cm m inch foot km mile
    words: &figure '\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|dozens?|hundreds?|thousands?|[mb]illions?|half|quarter|third|single|pair|couple|several|few|many|none|no|once|twice)\b'
  length:
    asks: '\bhow (?:tall|deep|deeply|wide|thick|far(?! (?:back|north|south|east|west|ahead|in advance|along)))\b|\bwhat(?:''s| is| was)?(?: \w+){0,2} (?:height|depth|width|spacing|distance|diameter)\b'
    units: mm cm m km inch foot yard mile
    words: '\b(?:inch(?:es)?|foot|feet|met(?:re|er)s?|knee|waist|finger|hand|hands|twice|times|surface|[µμn]m|micro\w+)\b'
  size:
    asks: '\bhow (?:big|large)\b'
    units: mm cm m km inch foot yard mile m**2 cm**2 foot**2 inch**2 yard**2 hectare acre kg g tonne pound ounce ml liter gallon
    words: .
  temperature:
    asks: '\bhow (?:hot|cold|warm|cool)\b|\bwhat(?:''s| is| was)?(?: \w+){0,2} temperatures?\b'
    units: degC degF degree
    words: '\d|\b(?:freezing|frosts?|boiling|room|zero|degrees?)\b'
  age:
    asks: '\bhow (?:old|soon)\b|\bwhat age\b'
    units: hour day week month year
    words: &time '\d|\b(?:seconds?|minutes?|hours?|days?|weeks?|months?|years?|decades?|centur\w+|\w*night|seasons?|spring|summer|autumn|fall|winter|until|till|after|before|as (?:soon|long)|immediately|life|forever|indefinitely)\b'
  length or duration:
    asks: '\bhow long\b'
    units: hour day week month year mm cm m km inch foot yard mile
    words: *time
  count:
    asks: '\bhow many\b(?! (?:seconds|minutes|hours|days|weeks|months|years|kilo\w*|kgs?|grams|pounds|lbs|tons|tonnes|lit\w+|gallons|inches|feet|\w*met(?:re|er)s|[cmk]m|miles|degrees|bushels|square|percent)\b)'
    words: *figure
  figure:
    asks: '\bhow (?:many|high|fast)\b|\bwhat (?:percent\w*|share|proportion|ph)\b'
    words: *figure
    any_unit: true
  date:
    asks: '\b(?:what|which) (?:year|date|century|decade)\b'
    units: year
    words: '\d|\bcentury\b'
  place:
    asks: '^(?:from )?where\b'
    words: '[^\W\d]{3}'
    any_unit: true
  person:
    asks: '^(?:by |to |for )?whom?\b'
    words: '[^\W\d]{2}'
  other:
    asks: '^(?:what|which|when|why|how|whose)\b'
    words: .
    any_unit: true

# How to compare two things: what to ask of each, of which type the answers must be, and whether the greater wins.
# Of several that match, the first that both things have an answer to counts. `hints` help to find the sentences.
comparisons:
  - {words: taller tallest, ask: How tall, type: length, hints: height high grows, greater: true}
  - {words: shorter shortest, ask: How tall, type: length, hints: height high grows, greater: false}
  - {words: deeper deepest, ask: How deep, type: length, hints: depth, greater: true}
  - {words: shallower shallowest, ask: How deep, type: length, hints: depth, greater: false}
  - {words: wider widest, ask: How wide, type: length, hints: width across, greater: true}
  - {words: narrower narrowest, ask: How wide, type: length, hints: width across, greater: false}
  - {words: heavier heaviest, ask: How heavy, type: weight, hints: weigh weight, greater: true}
  - {words: lighter lightest, ask: How heavy, type: weight, hints: weigh weight, greater: false}
  - {words: bigger biggest larger largest, ask: How big, type: size, hints: size area, greater: true}
  - {words: smaller smallest, ask: How big, type: size, hints: size area, greater: false}
  - {words: warmer warmest hotter hottest, ask: At what temperature, type: temperature, greater: true}
  - {words: colder coldest cooler coolest, ask: At what temperature, type: temperature, greater: false}
  - {words: first earlier earliest sooner before older oldest, ask: When, type: date, greater: false}
  - {words: last later latest after newer newest younger youngest recently, ask: When, type: date, greater: true}
  - {words: older oldest, ask: How old, type: age, hints: age, greater: true}
  - {words: younger youngest, ask: How old, type: age, hints: age, greater: false}
  - {words: longer longest slower later last, ask: How long, type: length or duration, greater: true}
  - {words: shorter shortest sooner earlier faster quicker first, ask: How long, type: length or duration, greater: false}
  - {words: more most higher highest greater, ask: How many, type: figure, greater: true}
  - {words: fewer fewest less least lower lowest, ask: How many, type: figure, greater: false}
