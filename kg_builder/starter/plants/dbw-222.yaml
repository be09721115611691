name: dbw 222
kind: crop
category: cereal
aliases: [karan narendra]
facts:
  description: {text: DBW 222 (Karan Narendra) is a lodging-tolerant bread wheat for timely sowing in November on irrigated land in north India. The variety matures in about 143 days and yields around 22–24 quintals per acre., conditions: [South Asia]}
relations:
  is_a: [wheat]
