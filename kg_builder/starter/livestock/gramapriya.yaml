name: Gramapriya
kind: livestock
category: poultry
facts:
  description: Gramapriya is an Indian backyard laying chicken that gives about 160–200 brown eggs a year on foraging and some extra feed, starting at about six months.
relations:
  is_a: [chicken]
