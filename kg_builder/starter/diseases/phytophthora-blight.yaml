name: phytophthora blight
kind: disease
category: oomycete
aliases: [phytophthora fruit rot, blight]
hosts: [pepper, squash, pumpkin, cucumber, watermelon, eggplant, tomato]
facts:
  description: Phytophthora blight is a crown and fruit rot of peppers and cucurbits in warm, waterlogged soil.
  symptoms:
    - A dark brown or black band girdles the stem base and the plant wilts suddenly after heavy rain.
    - Fruit gets soft, water-soaked patches coated with white growth like icing sugar.
    - Plants in low, wet spots die first.
    - Leaves get dark green, water-soaked spots that enlarge and dry to a bleached tan, as if scalded.
    - Roots and crown turn brown and rot, seedlings damp off, and infected peppers shrivel but stay on the plant.
  cause: Phytophthora blight is caused by the water mould Phytophthora capsici, which lasts for years in soil and moves in water.
  prevention: Grow on raised beds, avoid irrigating from ponds that take field runoff and rotate for at least 3 years.
  treatment:
    - Remove infected plants and fruit, drain the bed and protect the rest with a locally approved fungicide, following its label.
    - For Phytophthora fruit and stem rot in chilli, capsicum or gourds during the monsoon, drain the field, lift fruit off the soil and remove rotten plants. Spray or drench metalaxyl-mancozeb or dimethomorph, following the label.
relations:
  caused_by: [Phytophthora capsici]
  controlled_by: [drainage, raised bed, crop rotation, resistant varieties]
