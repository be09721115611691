name: evening primrose
kind: plant
category: flower
scientific_name: Oenothera
facts:
  description: Evening primroses have yellow or pink flowers, many opening at dusk for moths, and thrive in sun and poor, dry soil. The common kind is a self-seeding biennial; the pink kind runs aggressively.
