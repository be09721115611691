name: Alpine goat
kind: livestock
category: ruminant
facts:
  description: The Alpine is a hardy, upright-eared dairy goat of many colours that gives about 3–4 litres a day when well fed.
relations:
  is_a: [goat]
