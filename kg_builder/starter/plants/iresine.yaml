name: iresine
kind: plant
category: houseplant
scientific_name: Iresine herbstii
aliases: [bloodleaf, blood leaf plant]
facts:
  description: Iresine, or bloodleaf, is a tender, red-leaved plant for bright light and moist soil. Pinch it to keep it bushy, and check the tips for aphids and mealybugs.
