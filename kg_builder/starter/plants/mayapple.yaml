name: mayapple
kind: plant
category: herbaceous
scientific_name: Podophyllum peltatum
facts:
  description: Mayapple is a spreading woodland plant with umbrella-like leaves that die down in summer. All parts are poisonous except the pulp of the fully ripe, yellow fruit.
