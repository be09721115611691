name: king chilli
kind: crop
category: spice
aliases: [bhut jolokia, naga chilli, raja mircha]
facts:
  description: King chilli (bhut jolokia) is an extremely hot chilli of north-east India.
  planting_method: {text: "To grow king chilli in north-east India, sow a nursery in January–February and transplant in March–April, 75–100 cm apart on well-drained, manured beds in light shade. Stake it and remove plants with leaf curl. Picking starts after about five months; wear gloves.", conditions: [South Asia]}
  diseases: For dieback, fruit rot and leaf curl in king chilli, use seed from healthy fruit, raise seedlings under net and plant on drained beds. Uproot curled plants, and spray copper oxychloride or mancozeb for rot, following the label.
relations:
  is_a: [chili pepper]
