name: areca palm
kind: plant
category: houseplant
scientific_name: Dypsis lutescens
facts:
  description: Areca palm is a clumping, pet-safe indoor palm for bright, indirect light. Water when the surface dries. Brown tips come from dry air or salts, and yellow stems are natural.
