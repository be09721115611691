name: pandal system
kind: practice
category: growing system
aliases: [pandal, pandhal, bower system, machan method]
facts:
  description: A pandal (bower) is a roof of crossed wires about 2 m high on stone, concrete or bamboo posts about 3 m apart. Pandal-type vegetables are bitter, snake, ridge, bottle and ivy gourds, chow chow and pole lablab. The fruit hangs clean and straight, with less rot.
  pruning: To train gourds on a pandal, lead one main stem up a string and remove its side shoots until it reaches the wires. Then pinch the tip and spread the branches evenly over the top.
