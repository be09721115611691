name: fittonia
kind: plant
category: houseplant
scientific_name: Fittonia albivenis
aliases: [nerve plant]
facts:
  description: Fittonia is a small foliage plant for indirect light, moist soil and high humidity. The plant collapses when dry and revives within hours of watering.
  symptoms: A fittonia (nerve plant) that suddenly collapses is nearly always thirsty, and stands up within hours of a soak. If it is limp in wet soil, the roots are cold or rotting. Crisp edges mean dry air or direct sun.
  propagation: Pinch leggy fittonia back to a pair of leaves, and root the tips, with two nodes each, in water or damp mix under a clear bag. Roots form in two or three weeks.
