name: areca palm
kind: plant
category: houseplant
scientific_name: Dypsis lutescens
facts:
  description: Areca palm is a clumping, pet-safe indoor palm for bright, indirect light. Water when the surface dries. Brown tips come from dry air or salts, and yellow stems are natural.
  symptoms: Brown tips on an areca palm come from dry air, uneven watering or salts, and yellow fronds from wet roots or hunger. Yellow stems with black specks are normal. Give bright, indirect light and check for spider mites.
  pruning: Prune an areca palm only by cutting dead fronds or whole canes at the base. A cane that is topped dies, as it grows only from its tip. The plant is not poisonous to cats or dogs.
