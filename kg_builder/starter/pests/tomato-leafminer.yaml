name: tomato leafminer
kind: pest
category: insect
scientific_name: Phthorimaea absoluta
synonyms: [Tuta absoluta]
aliases: [tuta, tuta absoluta, tomato pinworm, leaf miner]
hosts: [tomato, potato, eggplant]
facts:
  description: The tomato leafminer is a tiny invasive moth that can wipe out tomato crops.
  symptoms:
    - Leaves have broad, papery blotch mines holding dark droppings and a small greenish larva.
    - Fruit has pinholes near the stalk.
    - Badly mined plants look burnt.
    - Larvae reach about 8 mm, are cream to green or pink with a dark band behind the head, and also tunnel into buds and stems.
    - Black droppings (frass) collect under the calyx, and the grey-brown moths are about 6 mm long.
  prevention: Use clean seedlings, screen greenhouses and destroy old crops.
  treatment:
    - Remove mined leaves and fruit, set pheromone traps and treat early with a locally approved biopesticide or insecticide, following its label.
    - To control pinworm (Tuta) in tomato, destroy mined leaves and pinholed fruit and mass-trap moths with pheromone lures from transplanting. Alternate Bt, spinetoram and cyantraniliprole, following the label.
  cause: Tomato leafminer arrives on seedlings, fruit and crates, and breeds all year in warmth where tomatoes or nightshades are present.
relations:
  is_a: [caterpillar]
  controlled_by: [pheromone trap, Bacillus thuringiensis, sanitation, crop rotation]
