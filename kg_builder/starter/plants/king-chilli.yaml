name: king chilli
kind: crop
category: spice
aliases: [bhut jolokia, naga chilli, raja mircha]
facts:
  description: King chilli (bhut jolokia) is an extremely hot chilli of north-east India.
  planting_method: {text: "To grow king chilli in north-east India, sow a nursery in January–February and transplant in March–April, 75–100 cm apart on well-drained, manured beds in light shade. Stake it and remove plants with leaf curl. Picking starts after about five months; wear gloves.", conditions: [South Asia]}
relations:
  is_a: [chili pepper]
