name: tomato hornworm
kind: pest
category: insect
scientific_name: Manduca quinquemaculata
aliases: [hornworm, horn worm, tomato worm]
hosts: [tomato, pepper, eggplant, potato, tobacco]
facts:
  description: The tomato hornworm is the very large caterpillar of a North American hawk moth.
  symptoms:
    - A fat green caterpillar up to 10 cm long, with white side marks and a horn on its tail, clings to the stems.
    - Top leaves are stripped to bare stalks almost overnight.
    - Large dark droppings lie below, and green fruit is gouged.
    - Smooth, round, pale green eggs are laid singly on leaves by a large grey-brown hawk moth.
    - Larvae have V-shaped marks or diagonal stripes, and parasitised ones carry white cocoons like grains of rice.
  prevention: Dig the soil after harvest to kill pupae and check plants twice a week.
  treatment:
    - Pick hornworms off by hand, or treat small ones with a locally approved Bacillus thuringiensis spray, following its label.
    - Leave hornworms that carry white cocoons, as these are helpful wasps that will kill them.
  cause: Tomato hornworms hatch from eggs laid by large hawk moths, which overwinter as pupae in the soil.
  life_cycle:
    - Moths lay single eggs on the leaves.
    - The eggs hatch into caterpillars in about a week.
    - The caterpillars feed on leaves and fruit for 3–4 weeks.
    - The caterpillars drop to the ground and burrow into the soil.
    - The caterpillars pupate in the soil, and the last brood overwinters there.
    - Moths emerge from the pupae.
relations:
  is_a: [caterpillar]
  controlled_by: [Bacillus thuringiensis, tillage]
