name: heliotrope
kind: plant
category: flower
scientific_name: Heliotropium arborescens
facts:
  description: Heliotrope is a tender bedding plant with vanilla-scented purple flowers. Give it morning sun and evenly moist soil, and pinch and deadhead it. All parts are poisonous to pets and horses.
  frost_tolerance: Heliotrope is frost tender, so sow or plant it out only after the last frost.
