name: ndr 359
kind: crop
category: cereal
aliases: [narendra 359]
facts:
  description: {text: NDR 359 (Narendra 359) is a semi-dwarf paddy for irrigated land in Uttar Pradesh. The variety matures in 130–135 days and yields about 6 tonnes per hectare., conditions: [South Asia]}
relations:
  is_a: [rice]
