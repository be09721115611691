# GeoQuery's schema in words, model-written from its training questions. The ranker learns which reading is meant.
filler: name, named, called, exist, found, located, stay, lie, live, reside, square, miles, kilometers, meters, km, feet, continental, average, city, one, at least one, where, flow, run, go, many, much, only, this, these, urban, number, size
cues:
  total: combined, total, sum
  how: how

classes:
  state: {words: 50 states}
  city: {words: town}
  capital: {words: "capital city, state capital, capitol"}
  river: {words: ""}
  lake: {words: ""}
  mountain: {words: "peak, mount"}
  place: {words: "point, spot, elevation, peak, site, mountain"}
  high: {words: high point}
  low: {words: low point}

links:
  in:
    path: [loc]
    verbs: >-
      run through, flow through, pass through, go through, traverse, cross, pass, run, flow, go, contain, washed, lie on,
      cut through, located, found, lie
    nouns: where
    implicit: true
  borders:
    path: [next_to]
    verbs: border, next to, neighbor, neighbour, surround, adjacent, adjoin, abut, touch

scales:
  population:
    measures: [population]
    words: population, people, citizen, inhabitant, resident, populous, populated, number of people, number of citizens
  area: {measures: [area], words: "area, square kilometers, square miles, square km"}
  density:
    measures: [density]
    words: density, population density, dense, densely populated, population per square km, average population, average population per square km, people per square km
    opposites: "sparse, sparsely populated"
    most: densest
    least: sparsest
  size: {measures: [size], words: "size, big, large", most: "largest, biggest, greatest", least: smallest, more: "larger, bigger", less: smaller}
  length: {measures: [length], words: "length, long", most: longest, least: shortest, more: longer, less: shorter}
  elevation:
    measures: [elevation]
    words: elevation, height, high, tall, altitude
    most: highest, tallest, maximum
    least: lowest
    more: higher, taller
    less: lower

conditions:
  major: {has: major, words: "major, big, large"}
  sea level: {figure: [elevation, covers, 0], words: sea level}
