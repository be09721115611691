name: pmh 1
kind: crop
category: cereal
facts:
  description: {text: "PMH 1 is a Punjab kharif maize hybrid with a duration of about 95 days. The hybrid has yellow-orange flint grain, stays green at maturity and yields about 21 quintals per acre.", conditions: [South Asia]}
relations:
  is_a: [maize]
