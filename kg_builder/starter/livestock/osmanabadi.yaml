name: Osmanabadi
kind: livestock
category: ruminant
facts:
  description: The Osmanabadi is a hardy, mostly black meat goat from Maharashtra that suits dry areas and often bears twins.
relations:
  is_a: [goat]
