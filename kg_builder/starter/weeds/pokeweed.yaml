name: pokeweed
kind: weed
category: broadleaf weed
scientific_name: Phytolacca americana
facts:
  description:
    - Pokeweed is a tall perennial weed of fence lines and clearings, spread by birds.
    - Pokeweed is a tall, poisonous perennial spread by birds.
  symptoms:
    - Pokeweed has red-purple stems, large smooth leaves and hanging clusters of dark purple berries.
    - Pokeweed grows 2–3 m (6–10 ft) tall, with thick magenta stems, large smooth leaves and hanging clusters of dark purple berries.
  control:
    - Dig out pokeweed's thick taproot while it is young, wearing gloves, or cut it repeatedly before it fruits.
    - Dig out pokeweed's large taproot, wearing gloves, or cut it repeatedly before it berries. Keep children and pets from the berries and root.
  toxicity: Pokeweed, above all the root, poisons people, pigs, cattle, horses and goats, causing drooling, colic and bloody diarrhoea. Poultry can be harmed by many berries.
