name: co 50
kind: crop
category: cereal
facts:
  description: {text: "CO 50 is a Tamil Nadu paddy of 130–135 days with medium-slender grain, for late samba and thaladi. The variety yields about 6 tonnes per hectare.", conditions: [South Asia]}
relations:
  is_a: [rice]
