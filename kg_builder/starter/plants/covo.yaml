name: covo
kind: crop
category: vegetable
aliases: [chomolia, choumoellier, rugare, viscose kale]
facts:
  description: {text: "Covo (chomolia or rugare) is a tall, long-lived leaf kale of Zimbabwe and Zambia that is picked for many months and usually grown from side shoots.", conditions: [Southern Africa]}
  planting_method: {text: "To grow covo, plant 15–20 cm side shoots from healthy plants, or seedlings, 30–45 cm apart in rows 50–60 cm apart in manured beds. Shade and water them until rooted. Start picking the lower leaves after four to six weeks.", conditions: [Southern Africa]}
  fertilizer: {text: "Give covo a spadeful or two of manure and a handful of compound fertiliser per square metre before planting. Top-dress with a teaspoon of ammonium nitrate per plant, or liquid chicken manure, every three or four weeks, and water it in.", conditions: [Southern Africa]}
  pests: {text: "For aphids and small caterpillars on covo, strip the worst leaves and spray soapy water, neem or Bt under the rest, following the label. Pick before spraying and keep to the label's waiting period. Never use cotton or tobacco chemicals on leaf vegetables.", conditions: [Southern Africa]}
  harvest: {text: "Pick covo weekly, snapping off the lowest leaves and leaving four or five at the top. Replant on fresh ground when the leaves become small.", conditions: [Southern Africa]}
  symptoms: {text: "Small, pale or purplish covo leaves usually mean hunger, dry soil, overpicking or old plants. Manure, water deeply and rest the bed for two weeks. Curled leaves with grey colonies are aphids.", conditions: [Southern Africa]}
relations:
  is_a: [kale]
