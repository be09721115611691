name: green shoulder
kind: disease
category: disorder
aliases: [yellow shoulder, greenback, blotchy ripening]
hosts: [tomato]
facts:
  description: Green shoulder is uneven ripening of tomatoes caused by heat, strong sun or low potassium.
  symptoms:
    - The top of the fruit stays hard and green or yellow round the stalk while the rest turns red.
    - Ripe fruit has yellow blotches, with tough white flesh inside.
  treatment: Keep leaf cover over the fruit, shade in heat and give a high-potash feed. Cut away the hard part and eat the rest.
