name: burro's tail
kind: plant
category: houseplant
scientific_name: Sedum morganianum
aliases: [donkey's tail]
facts:
  description: Burro's tail is a trailing succulent for bright light, watered when the leaves begin to pucker. The leaves fall at a touch, and each can root, so hang it where it will not be knocked.
  symptoms: Burro's tail drops leaves at the slightest knock, so move it as little as possible. Shrivelled leaves mean thirst, mushy ones overwatering, and wide gaps too little light. Fallen leaves root if laid on gritty mix.
