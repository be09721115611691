name: leaf rape
kind: crop
category: vegetable
aliases: [rape vegetable, giant rape, english giant rape, rape leaves, repu]
facts:
  description: {text: "Leaf rape is a quick brassica grown for relish in Zimbabwe, Zambia and Malawi; English Giant and Hobson are common varieties. The crop does best in the cool, dry season.", conditions: [Southern Africa]}
  planting_method: {text: "To grow rape as a vegetable, sow in a seedbed and transplant at three to four weeks, about 45 × 25–30 cm apart, into manured beds. Water two or three times a week. Pick outer leaves from about a month after transplanting, for two to three months.", conditions: [Southern Africa]}
  fertilizer: {text: Give leaf rape 2–3 kg of manure and about 50–60 g of Compound D per square metre before planting. Top-dress about 10 g of ammonium nitrate per square metre every two to three weeks once picking starts., conditions: [Southern Africa]}
  pests: {text: "Curled rape leaves usually hide aphids, small windows are diamondback moth and white blotches are bagrada bugs. Spray soap or neem for aphids and Bt for caterpillars, following the label. Clear old plants and rotate away from cabbage and covo.", conditions: [Southern Africa]}
  symptoms: {text: "Yellow lower leaves on rape usually mean too little nitrogen or too much water, so top-dress and drain. Yellow V-shaped patches with black veins are black rot: remove those plants, water at the base and rotate.", conditions: [Southern Africa]}
  harvest: {text: "Pick leaf rape weekly in the cool of the morning, taking the outer leaves and leaving the heart. Plants run to flower sooner in heat or dry soil, so sow a new bed every month or two.", conditions: [Southern Africa]}
