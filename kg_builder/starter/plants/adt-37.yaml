name: adt 37
kind: crop
category: cereal
facts:
  description: {text: "ADT 37 is a Tamil Nadu paddy of about 105 days with short, bold grain that is liked for idli. The variety suits kuruvai and navarai and yields about 6 tonnes per hectare.", conditions: [South Asia]}
relations:
  is_a: [rice]
