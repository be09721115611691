name: majesty palm
kind: plant
category: houseplant
scientific_name: Ravenea rivularis
facts:
  description: Majesty palm is a riverside palm that struggles indoors unless it has very bright light, humid air and constantly moist, drained soil.
  symptoms: A majesty palm commonly browns and yellows soon after purchase, from dry air, low light or drying out. Move it to your brightest window, keep it evenly moist, and check for spider mites.
  planting_method: To keep a majesty palm alive indoors, give it your brightest window, evenly moist soil and humid air, and rinse the fronds often against spider mites. The palm does better outside in summer shade.
