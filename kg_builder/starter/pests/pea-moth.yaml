name: pea moth
kind: pest
category: insect
scientific_name: Cydia nigricana
hosts: [pea]
facts:
  description: The pea moth lays eggs on flowering peas in summer.
  symptoms: Small, creamy caterpillars and crumbly droppings lie among nibbled peas inside sound-looking pods.
  treatment: Sow early or grow under insect mesh, and move peas to a new plot each year.
