name: gw 322
kind: crop
category: cereal
facts:
  description: {text: "GW 322 is a bread wheat for timely sown, irrigated land in Madhya Pradesh and Gujarat. Sown in November, it ripens in 115–120 days and yields about 18–22 quintals per acre.", conditions: [South Asia]}
relations:
  is_a: [wheat]
