name: jg 11
kind: crop
category: legume
facts:
  description: {text: "JG 11 is an early, wilt-resistant desi gram of southern and central India. The variety matures in about 95–100 days and yields 15–18 quintals per hectare.", conditions: [South Asia]}
relations:
  is_a: [chickpea]
