name: bagworm
kind: pest
category: insect
scientific_name: Thyridopteryx ephemeraeformis
aliases: [bag worm, evergreen bagworm]
hosts: [arborvitae, juniper, spruce, pine, leyland cypress, oil palm, cedar, cypress, honey locust, maple]
facts:
  description: Bagworms are caterpillars that live in hanging cases and can kill evergreens.
  symptoms:
    - Spindle-shaped bags up to 5 cm long, covered in bits of foliage, hang from the twigs like cones.
    - Needles are eaten and branches turn brown.
    - Damage often starts at the top.
  prevention: Cut off and destroy the bags between autumn and spring, as they hold the eggs.
  treatment: Pick off the bags, or in early summer treat young larvae with a locally approved Bacillus thuringiensis spray, following its label.
  cause: Bagworms hatch from last year's bags, and spread on silk threads in the wind or on nursery plants.
  control:
    - Spraying bagworms with Bt does not hurt birds, as it affects only caterpillars. Apply it in early summer while the bags are tiny, following the label. Later in the year sprays fail, so cut the bags off and destroy them before spring.
    - Neem and other sprays do nothing to bagworms once the bags are large and sealed. Pick the cocoon-like bags off by spring and bin them, as each can hold hundreds of eggs. Spray young larvae in early summer with Bt, following the label.
relations:
  is_a: [caterpillar]
  controlled_by: [Bacillus thuringiensis, sanitation]
