name: sugarcane stalk borer
kind: pest
category: insect
scientific_name: Chilo auricilius
aliases: [internode borer, tarai borer]
hosts: [sugarcane]
facts:
  description: Stalk and internode borers are caterpillars that tunnel in grown sugarcane from the monsoon onwards.
  symptoms:
    - Stalk borers leave holes and reddened tunnels in the internodes, seen when the dry leaves are stripped, and lower both weight and sugar.
    - Joints are short and pinched, with fresh droppings at the holes, and canes break or sprout side shoots.
  treatment: To control stalk and internode borers in sugarcane, release Trichogramma chilonis every ten days through the monsoon, strip dry leaves, remove water shoots and prevent lodging. Sprays do little in tall cane.
