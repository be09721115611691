name: dill
kind: crop
category: herb
scientific_name: Anethum graveolens
aliases: [suva, sowa, shepu, eneldo, 莳萝]
facts:
  description:
    - Dill is a feathery annual herb with flat, yellow flower heads.
    - Dill weed means the leaves of the dill plant, and dill seed its flat, dried fruits. Dill belongs to the carrot family, and looks like fennel but forms no bulb.
  family: Apiaceae
  sowing_depth: 0.5–1 cm
  germination_time: 7–21 days
  plant_spacing: 15–30 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–18 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–26 °C, credit: FAO EcoCrop}
  time_to_harvest:
    - 40–60 days for leaves
    - 90–120 days for seed
  height: 0.6–1.2 m
  origin: Dill comes from the Mediterranean and western Asia.
  uses: Dill leaves and seeds flavour pickles, fish and potatoes.
  planting_method:
    - Sow dill directly every few weeks, as transplanting makes it bolt.
    - To grow dill, sow it direct in sun from spring, since it dislikes being moved, and thin to 15–20 cm. Keep it moist, pick leaves from about six weeks, and resow monthly. Pots need to be 30 cm deep.
  planting_time: Sow dill from spring to midsummer, or in rabi.
  light: Dill needs full sun.
  water: Water dill when the top 2–3 cm of soil is dry.
  optimal_rainfall: {text: 800–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–1700 mm, credit: FAO EcoCrop}
  frost_tolerance: Dill stands light frost.
  harvest:
    - Snip dill leaves before flowering, and cut seed heads as they turn brown.
    - Pick dill leaves once the plant has four or five, taking outer fronds. Use the heads for pickles when in flower or green seed, and cut for seed when they turn brown.
  pests:
    - The main pests of dill are aphids and swallowtail caterpillars.
    - Striped green, black and yellow caterpillars on dill or fennel become swallowtail butterflies, so grow a few spare plants for them. Aphids on the flower heads can be hosed off.
  lifespan: Dill is an annual that readily sows itself.
  container: Grow dill in a pot at least 30 cm deep.
  varieties: Well-known kinds of dill include Bouquet, Mammoth, Dukat and the compact Fernleaf.
  soil: Dill grows best in light, well-drained soil.
  fertilizer: Dill needs little feeding, and a thin layer of compost in spring is enough.
  diseases: The main diseases of dill are powdery mildew and damping off.
  toxicity: Dill leaves and seed are safe to eat and not poisonous to dogs or cats, though the sap can irritate skin in sunlight.
  propagation: Propagate dill from seed sown where it is to grow.
  pruning: Pinch out dill's flower buds to keep leaves coming, or leave them for seed.
  storage: Dill keeps for about a week in a fridge, and freezes better than it dries.
  companions: Dill is a traditional companion for cabbages and cucumbers, and its flowers feed hoverflies.
  weeds: Weed dill by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Dill is pollinated by bees and other insects.
  symptoms:
    - Dill with little smell is usually young or has grown lush in cool, dull weather with plenty of water and nitrogen. Give full sun and less feed; the aroma peaks just before flowering. Crush a leaf to test, and do not eat it unless you are sure that it is dill.
    - Floppy dill seedlings need stronger light and thinning. Older dill that shoots up, flowers and yellows is ending its short life, hastened by heat; collect the seed and sow again.
  transplanting: Dill resents transplanting and often bolts afterwards. If you buy a pot, plant the whole clump undisturbed, and scatter some seed beside it for a longer supply.
relations:
  companion_of: [cabbage, cucumber]
