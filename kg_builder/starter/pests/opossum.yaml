name: opossum
kind: pest
category: mammal
scientific_name: Didelphis virginiana
facts:
  description: Opossums are nocturnal scavengers that eat snails, insects, carrion and fallen fruit, and seldom carry rabies.
  symptoms: Opossums raid ripe fruit, bins and nest boxes, and sometimes kill chickens.
  control: To deter opossums, shut the coop at dusk, bring in pet food and pick up fruit. Keep horse feed covered, as their droppings spread the nerve disease EPM.
