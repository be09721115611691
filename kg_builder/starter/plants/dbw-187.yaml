name: dbw 187
kind: crop
category: cereal
aliases: [karan vandana]
facts:
  description: {text: "DBW 187 (Karan Vandana) is a high-yielding bread wheat for early and timely sowing on irrigated land across north India. The variety yields about 20–25 quintals per acre, taking about 120 days in the east and 145–150 in the north-west.", conditions: [South Asia]}
relations:
  is_a: [wheat]
