name: lamb's ear
kind: plant
category: herbaceous
scientific_name: Stachys byzantina
facts:
  description: Lamb's ear is a spreading, silver, woolly perennial for sun and dry soil. The leaves rot in humid weather, so rake out the dead ones and avoid overhead watering.
  symptoms: Lamb's ear turns brown and mushy in humid weather or with overhead watering. Rake out the rotten leaves, thin the clump and keep it dry, and it regrows. Cut off flower stalks to stop seeding.
  drought_tolerance: Lamb's ear is drought tolerant once established, and needs watering only in its first season and in long dry spells.
