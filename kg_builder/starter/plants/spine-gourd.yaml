name: spine gourd
kind: crop
category: vegetable
scientific_name: Momordica dioica
aliases: [kantola, kakrol, kankoda, teasel gourd]
facts:
  description: Spine gourd is a perennial, tuberous climber with small, softly spiny fruit and separate male and female plants.
  planting_method: To grow spine gourd, plant sprouted tubers 1.5–2 m apart before the rains, with one male to eight or ten females, and trellis them. Hand-pollinate if set is poor and pick the fruit green. The tubers sprout again each year.
