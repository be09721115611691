name: banyan
kind: plant
category: tree
scientific_name: Ficus benghalensis
facts:
  description: The banyan is an Indian fig whose aerial roots grow down into extra trunks, so that one tree can cover more than a hectare. The banyan is India's national tree. Keep it far from buildings and drains.
  reproduction: The banyan is pollinated by tiny fig wasps, and birds disperse its seeds. A seed often sprouts on another tree or a wall and sends roots down to the ground.
