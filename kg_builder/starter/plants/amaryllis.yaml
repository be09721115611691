name: amaryllis
kind: plant
category: houseplant
scientific_name: Hippeastrum
aliases: [hippeastrum]
facts:
  description: Amaryllis is a tender South American bulb with huge trumpet flowers.
  family: Amaryllidaceae
  flowering:
    - Amaryllis flowers six to ten weeks after potting.
    - To make amaryllis flower again, grow the leaves all summer, then rest the bulb dry at 10–13 °C for eight to ten weeks.
    - To make an amaryllis rebloom, cut off the spent stalk, then water and feed the leaves in sun all summer. In autumn rest it dry at about 10–13 °C (50–55 °F) for 8–10 weeks, then bring it back to warmth and water.
  planting_method:
    - Plant an amaryllis in a snug pot with the top third of the bulb showing.
    - To grow an amaryllis, pot the bulb with its top third showing, water once and keep it warm and bright. Water sparingly until it sprouts; flowers come in six to ten weeks. A waxed bulb blooms once without water and is usually spent.
  propagation: Amaryllis is increased from offsets, which flower in two to three years.
  planting_time: Pot amaryllis bulbs from autumn to midwinter.
  optimal_ph: 6–6.8
  optimal_temperature: 18–24 °C
  hardiness_zone: 9–11
  height: 40–70 cm
  light: Amaryllis likes a bright, sunny window.
  water: Water amaryllis sparingly until it shoots, then whenever the surface dries.
  fertilizer: Feed amaryllis every two to four weeks while it is in leaf.
  pruning: Cut off the finished amaryllis stalk but keep the leaves.
  diseases: Amaryllis gets red blotch and bulb rot.
  toxicity: Amaryllis, especially the bulb, is poisonous to people, dogs and cats.
  origin: Amaryllis comes from South America.
  uses: Amaryllis is grown for its huge winter or spring flowers, mostly in pots.
  varieties: Well-known kinds of amaryllis include Red Lion, Apple Blossom and Minerva.
  soil: Amaryllis grows best in a loose, free-draining potting mix.
  lifespan: Amaryllis is a perennial bulb that can flower each year for decades.
  pests: The main pests of amaryllis are mealybugs, bulb mites and narcissus bulb fly.
  symptoms:
    - An amaryllis leans because it grows towards the light and is top-heavy. Turn the pot a little daily, keep it bright and cool, and stake the stalk without piercing the bulb.
    - An even red or purple flush on amaryllis leaves and stalks is normal in red-flowered kinds and bright light. Sunken red streaks or spots with bent stalks are red blotch, a fungus; keep the bulb drier and apart from others.
