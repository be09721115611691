name: hd 3059
kind: crop
category: cereal
aliases: [pusa pachheti]
facts:
  description: {text: HD 3059 (Pusa Pachheti) is a bread wheat for December sowing under irrigation in north-west India. The variety ripens in about 120 days and yields around 17 quintals per acre., conditions: [South Asia]}
relations:
  is_a: [wheat]
