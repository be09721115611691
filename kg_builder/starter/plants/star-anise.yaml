name: star anise
kind: crop
category: spice
scientific_name: Illicium verum
facts:
  description: Star anise is the dried fruit of an evergreen tree grown in southern China and Vietnam. Ornamental Japanese and Florida star anise look similar but are poisonous.
