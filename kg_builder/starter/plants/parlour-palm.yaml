name: parlour palm
kind: plant
category: houseplant
scientific_name: Chamaedorea elegans
aliases: [parlor palm]
facts:
  description: Parlour palm is a slow, pet-safe indoor palm for medium or low light.
  symptoms: A parlour palm gets brown tips from dry air or dry soil, yellow fronds from overwatering or direct sun, and dull speckling from spider mites. Cut off dead fronds, rinse it and water when the top 3 cm (1 in) is dry.
