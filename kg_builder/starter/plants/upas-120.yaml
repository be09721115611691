name: upas 120
kind: crop
category: legume
facts:
  description: {text: "UPAS 120 is an early arhar of about 125–150 days. In north India, sow it by mid-June so that wheat can follow; it yields about 15 quintals per hectare.", conditions: [South Asia]}
relations:
  is_a: [pigeon pea]
