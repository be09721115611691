name: sour crop
kind: disease
category: disorder
aliases: [impacted crop, crop impaction, crop bound]
hosts: [chicken, turkey]
facts:
  description: Sour crop and impacted crop are conditions in which the food pouch at the base of a bird's neck fails to empty.
  symptoms:
    - The crop is still full in the morning, squishy if sour and hard if impacted.
    - The breath smells sour and fluid may dribble from the beak.
    - The bird jerks its neck, eats little and loses weight.
    - A hen has a large bulge on her chest like a water balloon or a hard ball, which gurgles or will not empty.
  cause: Long grass, straw or string blocks the crop, and stalled food then ferments with yeast.
  prevention: To prevent crop trouble, provide grit and clean water, and keep birds from long clippings and mouldy feed.
  treatment: Give only water for about 12 hours and gently massage a hard crop, then see a vet if it has not emptied; never tip the bird upside down.
