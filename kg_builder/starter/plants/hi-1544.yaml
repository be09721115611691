name: hi 1544
kind: crop
category: cereal
facts:
  description: {text: "HI 1544 (Purna) is an early, good-chapati bread wheat for timely sown, irrigated land in central India. The variety ripens in 110–115 days and yields about 20 quintals per acre.", conditions: [South Asia]}
relations:
  is_a: [wheat]
