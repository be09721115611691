name: mosquito
kind: pest
category: insect
facts:
  description: Mosquitoes are biting flies that breed in still water.
  symptoms: Mosquito larvae wriggle at the surface of water butts, saucers and puddles, and the adults bite most at dusk.
  control: To control mosquitoes in a garden or wooded yard, empty standing water weekly, clear gutters, screen rain barrels and treat ponds with Bti dunks, following the label. Use repellent and a fan where you sit. Fogging gives only brief relief and kills pollinators.
