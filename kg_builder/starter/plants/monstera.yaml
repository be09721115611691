name: monstera
kind: plant
category: houseplant
scientific_name: Monstera deliciosa
aliases: [swiss cheese plant, split-leaf philodendron, 龟背竹]
facts:
  description: Monstera is a Central American climber whose large leaves split as it matures in good light.
  family: Araceae
  propagation:
    - Root a monstera stem cutting with at least one node in water or moist mix.
    - A monstera cutting needs a piece of stem with a node; a leaf and stalk alone may stay green for months but never grows. Root it in water or damp moss in bright, indirect light, and pot it when the roots are about 10 cm (4 in) long.
  optimal_ph: 5.5–7
  optimal_temperature: 18–29 °C
  hardiness_zone: 10–12
  height: 2–3 m indoors
  light: Monstera likes bright indirect light.
  water: Water monstera when the top 5 cm is dry, about every one to two weeks.
  soil: Monstera likes a chunky mix of potting compost, bark and perlite.
  fertilizer: Feed monstera monthly in spring and summer.
  pruning:
    - Prune monstera in spring, just above a node, and tie it to a pole.
    - A sprawling monstera can be staked at any age. Repot it with a strong pole behind the main stems, and tie the stems, not the leaf stalks, with soft ties, tightening gradually. Cut off unruly pieces below a node and root them in water.
  pests: Thrips, spider mites, mealybugs and scale insects attack monstera.
  diseases: Root rot is the main monstera disease.
  toxicity: Chewing monstera leaves, stems or unripe fruit burns the mouth of people, dogs and cats.
  transplanting: Repot monstera about every two years in spring.
  origin: Monstera comes from southern Mexico and Central America.
  uses: Monstera is grown as a large-leaved houseplant.
  varieties: Well-known kinds of monstera include the green Monstera deliciosa and the variegated Thai Constellation and Albo.
  planting_method:
    - Plant monstera in a chunky, free-draining mix in a pot with drainage holes, with a pole to climb.
    - To care for a monstera, give it bright, indirect light and a chunky mix, and water when the top 5 cm (2 in) is dry. Leaves split only on mature plants in good light. Aerial roots are normal, and can be tucked into the pot or trimmed.
  planting_time: Pot or repot monstera in spring or early summer, as new growth starts.
  lifespan: Monstera is an evergreen perennial that lives for many years if kept from frost.
  symptoms:
    - Yellow monstera leaves and dark, soft patches usually mean overwatering, while crisp brown edges mean dryness or sun. Silvery or rusty patches with black specks are thrips.
    - A monstera with no splits or holes is young or short of light. Existing leaves never split later. Move it near a bright window and give it a support, and new leaves will get larger and more divided.
    - Drooping or curling monstera leaves mean thirst if the soil is dry, and root rot if it is wet. Some droop for a week or two after repotting is normal. The white parts of variegated plants brown easily.
  frost_tolerance: Monstera is frost tender, so protect it or bring it under cover where winters freeze.
