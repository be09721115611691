name: oyster mushroom
kind: crop
category: mushroom
scientific_name: Pleurotus
aliases: [dhingri, dhingri mushroom, ढींगरी, 平菇]
facts:
  description: Oyster mushroom is a fan-shaped fungus that is the easiest mushroom for beginners to grow.
  optimal_temperature: 18–28 °C for most kinds
  time_to_harvest: 21–35 days from spawning
  varieties: Oyster mushrooms come in grey, white, pink, golden and king kinds, with pink ones liking the most warmth.
  planting_method:
    - Pasteurise chopped straw in hot water, drain and cool it, layer it with oyster spawn in perforated bags and keep it dark for two to three weeks.
    - Once a bag of oyster mushroom spawn has turned white, slit it and move it to a humid, airy, dimly lit room.
    - To prepare straw for oyster (dhingri) mushroom, chop it to 3–5 cm, soak it overnight, then hold it in water at about 80 °C for an hour. Drain until a squeezed handful does not drip, and mix in 20–30 g of spawn for each kilogram of wet straw.
  planting_time:
    - Grow oyster mushrooms whenever the room can be held at about 18–28 °C.
    - {text: "In the north Indian plains, grow oyster mushroom from September to November and February to April; in the north-eastern hills, from March to October. In the south it does best from June to February.", conditions: [South Asia]}
  temperature: Most oyster mushrooms fruit at 18–28 °C, though cold-weather strains prefer 10–18 °C.
  light: Oyster mushrooms need dim, indirect light to form good caps.
  harvest:
    - Twist off oyster mushroom clusters before the cap edges turn up.
    - Pick oyster mushrooms when the caps are full but their edges still curl down, twisting off the whole cluster. Wear a mask in the cropping room, as the spores can cause allergy.
  yield: A kilogram of dry straw gives about 0.5–1 kg of fresh oyster mushrooms over three flushes.
  toxicity: Oyster mushrooms are edible when cooked, but their spores can irritate the lungs, so wear a mask in the growing room.
  family: Pleurotaceae
  origin:
    - Oyster mushroom grows wild on dead hardwood in temperate and subtropical forests across much of the world.
    - The largest producer of oyster mushroom today is China.
relations:
  is_a: [mushroom]
