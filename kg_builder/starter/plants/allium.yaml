name: allium
kind: crop
category: vegetable
scientific_name: Allium
aliases: [onion family]
facts:
  description: Alliums are the strong-smelling onion group, with narrow leaves and round flower heads.
  family: Amaryllidaceae
  optimal_ph: 6–7
  optimal_temperature: 13–24 °C
  origin: Most alliums come from the northern hemisphere, especially Central Asia.
  varieties:
    - Edible alliums include onion, garlic, leek, shallot, spring onion and chives, and many others are grown for their flowers.
    - Giant allium is purple, and other large alliums come in white, pink and lilac. Seeds advertised as red, orange or vivid blue giant alliums are fakes. Buy bulbs in autumn, as seed takes years to flower.
  planting_method: Alliums are grown from seed, bulbs or divided clumps, depending on the kind.
  light: Alliums grow best in full sun.
  water: Alliums have shallow roots and need steady moisture while in leaf, but rot in wet soil.
  soil: Alliums like loose, fertile, well-drained soil.
  companions: Alliums are traditionally grown beside carrots and away from peas and beans; leave three years between allium crops.
  pests: The main pests of alliums are thrips, onion fly, allium leaf miner and leek moth.
  diseases: The main diseases of alliums are white rot, downy mildew, purple blotch and rust.
  weeds: Weed alliums often and shallowly, as their thin leaves cannot shade weeds out.
  toxicity: Onions, garlic, leeks and chives, raw or cooked, are poisonous to dogs and cats, and in quantity to horses and cattle.
  uses: Alliums are grown for their pungent bulbs, stems or leaves, or for their flowers.
