name: pink stem borer
kind: pest
category: insect
scientific_name: Sesamia inferens
aliases: [stem borer, pink borer, gulabi sundi]
hosts: [rice, wheat, maize, finger millet, sugarcane]
facts:
  description: The pink stem borer is a caterpillar of cereal stems that carries over from rice to wheat.
  symptoms:
    - A smooth pink caterpillar with a red-brown head is found inside the stem.
    - Central shoots dry into dead hearts.
    - Ears turn white and empty.
    - Wheat or rice tillers dry in the centre and pull out easily, with droppings in the chewed base.
  prevention: Destroy stubble after harvest and clear grassy weeds.
  treatment:
    - Pull out dead hearts, and if damage is spreading use a locally approved insecticide, following its label.
    - To control pink stem borer in wheat sown after paddy, look for dead centre shoots in the first six weeks. Irrigate by day so that birds take the larvae; if damage spreads, apply fipronil granules before irrigating or spray chlorantraniliprole, following the label.
    - To control pink stem borer in rabi maize and ragi, destroy paddy stubble and pull out dead hearts. Spray chlorantraniliprole into the whorls at the first oblong holes in the leaves, following the label.
  cause: Pink stem borer carries over in stubble and grasses, and builds up where rice, wheat and maize follow one another.
relations:
  is_a: [caterpillar]
  controlled_by: [sanitation, tillage, integrated pest management]
