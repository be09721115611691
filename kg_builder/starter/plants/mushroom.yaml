name: mushroom
kind: crop
category: mushroom
aliases: [khumbi, khumb, मशरूम, 蘑菇, paddy straw mushroom, milky mushroom]
facts:
  description: Mushrooms are the fruiting bodies of fungi, grown on compost, straw or wood.
  time_to_harvest: 3–8 weeks from spawning for most kinds grown on straw or compost
  optimal_temperature: 14–35 °C, depending on the kind
  storage_life: 3–7 days in a fridge
  uses: Cultivated mushrooms are eaten fresh, dried or pickled, and the spent substrate improves soil.
  varieties: The main cultivated mushrooms are button, oyster, shiitake, paddy straw and milky mushrooms.
  planting_method:
    - Mix fresh mushroom spawn into pasteurised straw or compost, keep it warm until white threads fill it, then give it humid, fresh air.
    - Button mushrooms need compost topped with 3–4 cm of casing soil, while oyster mushrooms fruit straight from straw.
  temperature: Button mushrooms fruit at 14–18 °C, most oysters at 18–28 °C, and milky and paddy straw mushrooms at 28–35 °C.
  planting_time: Grow button mushrooms in the cool season, oysters in mild weather and milky mushrooms in summer.
  light: Mushrooms need no direct sun; button mushrooms grow in darkness, while oysters need dim light.
  water: Mist mushrooms to hold the air at 80–90% humidity, without soaking the substrate.
  harvest: Twist mushrooms off just before the caps open fully; new flushes follow every 7–14 days.
  storage: Keep fresh mushrooms in a paper bag in a fridge, or slice and dry them.
  pests: The main pests of mushrooms are sciarid and phorid flies and mites.
  diseases: The main diseases of mushrooms are green mould, bacterial blotch and wet and dry bubble.
  toxicity: Eat only mushrooms grown from known spawn or identified by an expert, as some wild ones kill people and pets.
  propagation: Propagate mushroom from spawn, which is grain or sawdust already colonised by the fungus.
  pollination: Mushrooms are fungi that make spores, so they need no pollination.
