name: nilgai
kind: pest
category: mammal
scientific_name: Boselaphus tragocamelus
aliases: [blue bull, neelgai, neel gai, rojda, ghodparas]
hosts: [wheat, chickpea, mustard, maize]
facts:
  description: The nilgai, or blue bull, is a large Indian antelope that raids crops at dusk and by night.
  symptoms: Nilgai graze and trample crops, leaving large cloven hoofprints and heaps of droppings.
  treatment: To keep nilgai and stray cattle out of crops, use a fence about 2 m high, a solar fence or a thorny karonda hedge. Repellents of rotten egg, or of cow urine and neem, and shiny tape on the border help for a week or two. Do not poison or shoot them; ask the forest department about compensation.
