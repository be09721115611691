name: corn earworm
kind: pest
category: insect
scientific_name: Helicoverpa zea
synonyms: [Heliothis zea]
aliases: [earworm, tomato fruitworm, fruitworm, bollworm]
hosts: [maize, sweet corn, tomato, cotton, pepper, soybean, sorghum, hemp]
facts:
  description: The corn earworm, or tomato fruitworm, is an American caterpillar that feeds inside ears and fruit.
  symptoms:
    - Kernels at the tip of the ear are eaten, with moist droppings and a striped green, pink or brown caterpillar.
    - Silks are chewed off.
    - Tomatoes have deep, watery holes near the stalk.
    - Ribbed, creamy white eggs are laid singly on fresh silks or on leaves near flowers.
    - Larvae reach 4 cm, with a tan head and tiny spines on the skin, and leave cavities full of frass and cast skins in fruit.
  prevention: Sow early and choose corn with long, tight husks.
  treatment: Cut off damaged ear tips; sprays work only on fresh silks, before larvae enter, so time them well and use a locally approved insecticide, following its label.
  cause: Corn earworms hatch from eggs that moths lay on fresh silks, and are worst on late crops.
  life_cycle:
    - Moths lay single eggs on fresh silks.
    - The eggs hatch into larvae in 2–5 days.
    - The larvae crawl into the ear and feed for 2–3 weeks.
    - The larvae drop to the ground and pupate in the soil.
    - Moths emerge in about two weeks, or the pupae overwinter in the soil where winters are mild.
relations:
  is_a: [caterpillar]
  controlled_by: [Bacillus thuringiensis, pheromone trap, resistant varieties]
