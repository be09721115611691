name: adt 39
kind: crop
category: cereal
facts:
  description: {text: "ADT 39 is a Tamil Nadu paddy of 120–125 days with medium-slender grain, suited to late samba and thaladi sowing in September–October. The variety yields about 5 tonnes per hectare.", conditions: [South Asia]}
relations:
  is_a: [rice]
