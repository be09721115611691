name: fox
kind: pest
category: mammal
scientific_name: Vulpes vulpes
aliases: [red fox, zorro]
hosts: [chicken, duck, goose, turkey]
facts:
  description: Foxes dig, climb and hunt mostly from dusk to dawn, and may kill a whole flock in one visit.
  symptoms: Birds vanish, leaving scattered feathers, or many are killed at once with bites to the neck.
  prevention: Shut poultry in at dusk, and fence the run 1.8 m high with a buried skirt or electric wires.
  treatment: After a fox attack, find and close the way in at once, as it will return.
  cause: Foxes are drawn by poultry left out at night, weak fencing and food scraps, above all when feeding cubs in spring.
