name: tkm 13
kind: crop
category: cereal
facts:
  description: {text: "TKM 13 is a fine-grained Tamil Nadu paddy of about 130 days, for late samba and thaladi. The variety resists lodging and yields nearly 6 tonnes per hectare.", conditions: [South Asia]}
relations:
  is_a: [rice]
