name: banyan
kind: plant
category: tree
scientific_name: Ficus benghalensis
facts:
  description:
    - The banyan is an Indian fig whose aerial roots grow down into extra trunks, so that one tree can cover more than a hectare. The banyan is India's national tree. Keep it far from buildings and drains.
    - The hanging roots of a banyan are called prop roots. They grow down from the branches, thicken into pillars and support the spreading crown.
  reproduction: The banyan is pollinated by tiny fig wasps, and birds disperse its seeds. A seed often sprouts on another tree or a wall and sends roots down to the ground.
  lifespan: A banyan tree lives for several hundred years. The Great Banyan near Kolkata is over 250 years old and has more than 3,000 prop roots.
