name: citrus
kind: crop
category: fruit
scientific_name: Citrus
aliases: [citrus tree, cítrico, 柑橘]
facts:
  description: Citrus are evergreen trees of warm climates, including oranges, mandarins, lemons, limes and grapefruit.
  family: Rutaceae
  flowering: Citrus bear fragrant white flowers mainly in spring, and in several flushes in the tropics.
  origin:
    - Citrus come from southern and eastern Asia.
    - The leading producers of citrus today are China, Brazil and India.
  uses: Citrus fruit is eaten fresh, juiced or preserved, and the peel gives flavouring oil.
  planting_method: Plant certified disease-free citrus at the depth it grew in the nursery, with any graft well above the soil.
  propagation: Citrus are usually budded onto rootstocks; pips sprout easily if sown fresh but may take 5–15 years to fruit.
  planting_time: Plant citrus in spring after frost, or at the start of the monsoon.
  plant_spacing: 4–7 m
  optimal_ph: 6–7.5
  optimal_temperature: 20–32 °C
  hardiness_zone: 9–11
  time_to_bearing: 3–5 years for budded trees
  longevity: 30–60 years
  light: Citrus need six to eight hours of direct sun a day.
  water:
    - Water citrus deeply when the top 5 cm of soil is dry, and never leave the roots standing in water.
    - Citrus drop leaves and young fruit after drought, overwatering or a sudden change of temperature.
  soil: Citrus need well-drained loam or sandy loam that is not salty.
  frost_tolerance: Citrus are frost-tender, so cover them or bring them inside when it falls below about 0 °C.
  fertilizer:
    - Feed citrus three times from early spring to late summer with a nitrogen-rich fertiliser containing magnesium, zinc and iron.
    - A mature orchard citrus tree typically gets 400–800 g N, 200–400 g P₂O₅ and 300–600 g K₂O a year in split doses; go by a soil test.
  pruning: Prune citrus lightly after harvest or in early spring, removing dead wood, water shoots and suckers below the graft.
  harvest: Pick citrus by taste, as the fruit does not sweeten off the tree.
  storage: Citrus fruit keeps for about a week at room temperature and two to four weeks in the fridge.
  pests: Citrus pests include leaf miner, psyllid, scale insects, mealybugs, aphids, mites and swallowtail caterpillars.
  diseases: The main citrus diseases are greening, canker, gummosis, root rot and tristeza.
  toxicity: Citrus fruit is safe for people, but the peel and leaves can upset dogs and cats.
  pollination: Most citrus are self-fertile, so one tree will fruit.
  container: Grow dwarf citrus in a 40–60 cm pot of free-draining mix, and overwinter it in a bright, frost-free room.
  transplanting: Repot or move citrus in spring, keeping the root ball whole.
  varieties: Well-known kinds of citrus include orange, mandarin, lemon, lime, grapefruit and pomelo.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young citrus trees, with the mulch clear of the trunk.
  companions: Low legumes such as cowpea or clover can be grown between young citrus trees, kept well clear of the trunks.
