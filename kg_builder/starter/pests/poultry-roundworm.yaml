name: poultry roundworm
kind: pest
category: parasite
scientific_name: Ascaridia galli
aliases: [chicken worm, poultry worm, roundworm]
hosts: [chicken, turkey, guinea fowl]
facts:
  description: The poultry roundworm is the commonest gut worm of birds kept on the same ground for long.
  symptoms:
    - White, spaghetti-like worms up to about 10 cm long appear in the droppings.
    - Birds lose weight although they eat well.
    - Combs are pale, droppings loose and eggs fewer.
    - Young birds are stunted and scruffy, with a sharp breastbone and dirty vent feathers.
  prevention: To prevent worms in poultry, move the run regularly, keep litter dry and keep feed off the ground.
  treatment: Have droppings tested and use a poultry wormer as a vet directs, keeping to the egg withdrawal time; garlic and pumpkin seeds are not reliable cures.
  cause: Birds pick up roundworms by swallowing eggs from droppings, which build up in damp litter and long-used runs.
  life_cycle:
    - Adult worms lay eggs in the bird's intestine.
    - The eggs pass into the litter in droppings.
    - Larvae form inside the eggs in about 2–3 weeks.
    - A bird swallows the eggs, which hatch in its gut.
    - The larvae become adult worms in the intestine in 4–8 weeks.
  toxicity: Poultry roundworms do not infect people, dogs or cats. Very rarely one is found inside an egg, which is harmless but shows that the flock needs worming.
relations:
  controlled_by: [deworming]
