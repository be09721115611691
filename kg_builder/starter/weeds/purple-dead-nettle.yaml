name: purple dead nettle
kind: weed
category: broadleaf weed
scientific_name: Lamium purpureum
aliases: [red dead nettle]
hosts: [lawn grass, wheat]
facts:
  description: Purple dead nettle is a stingless winter annual that feeds early bees and dies in summer heat.
  symptoms: Square stems carry downy, heart-shaped leaves, purple at the top, with small pink flowers.
  treatment: Pull or hoe purple dead nettle before it seeds, and thicken the lawn in autumn.
  toxicity: Purple dead nettle does not sting and is not known to be poisonous to people or pets.
relations:
  controlled_by: [hand weeding, mulch]
