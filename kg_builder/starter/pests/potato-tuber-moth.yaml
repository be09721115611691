name: potato tuber moth
kind: pest
category: insect
scientific_name: Phthorimaea operculella
aliases: [tuber moth, tuberworm, PTM]
hosts: [potato, tobacco, tomato]
facts:
  description: The potato tuber moth damages potatoes in the field and in warm stores.
  symptoms:
    - Tubers have dirty tunnels, with droppings heaped at the eyes.
    - Leaves have blotch mines.
    - Small grey-brown moths fly in the store.
    - The larvae are about 1 cm long, whitish, pink or greenish with a brown head, and also bore into leaf stalks and shoots.
    - Tunnels are lined with silk and frass, and the tubers often rot.
  prevention: Earth up well, keep the soil from cracking and never leave lifted tubers out overnight.
  treatment:
    - Sort out infested tubers, store the rest cold or screened, and set pheromone traps.
    - To control potato tuber moth, plant deep, earth up so no tuber shows and never leave dug potatoes out overnight. In store, cover them with dry sand or dried lantana or eucalyptus leaves, and hang pheromone traps.
  cause: Potato tuber moth is favoured by warm, dry weather, cracked soil that exposes tubers and infested stores.
relations:
  is_a: [caterpillar]
  controlled_by: [pheromone trap, sanitation, Bacillus thuringiensis]
