name: pokeweed
kind: weed
category: broadleaf weed
scientific_name: Phytolacca americana
facts:
  description: Pokeweed is a tall perennial weed of fence lines and clearings, spread by birds.
  symptoms: Pokeweed has red-purple stems, large smooth leaves and hanging clusters of dark purple berries.
  control: Dig out pokeweed's thick taproot while it is young, wearing gloves, or cut it repeatedly before it fruits.
  toxicity: Pokeweed, above all the root, poisons people, pigs, cattle, horses and goats, causing drooling, colic and bloody diarrhoea. Poultry can be harmed by many berries.
