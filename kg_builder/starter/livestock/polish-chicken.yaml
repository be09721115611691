name: Polish chicken
kind: livestock
category: poultry
facts:
  description: The Polish is an ornamental chicken with a large crest, laying about 120–200 white eggs a year. It sees poorly, startles easily and is often pecked, so keep it dry and with gentle breeds.
relations:
  is_a: [chicken]
