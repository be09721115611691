name: lily
kind: plant
category: flower
scientific_name: Lilium
aliases: [asiatic lily, oriental lily, easter lily, tiger lily, stargazer lily, 百合]
facts:
  description: Lilies are perennials with scaly bulbs and large, often fragrant flowers on tall stems.
  family: Liliaceae
  flowering: Asiatic lilies flower in early summer, and Oriental lilies in mid to late summer.
  planting_method: Plant lily bulbs promptly, at about three times their height, and stake tall kinds.
  propagation: Lilies are increased from offsets, bulb scales or stem bulbils.
  planting_time: Plant lilies in autumn or early spring.
  sowing_depth: 10–20 cm
  plant_spacing: 20–45 cm
  optimal_ph: 5.5–7
  hardiness_zone: 4–9
  height: 0.5–2 m
  light: Lilies like sun on their tops and shade on their roots.
  water: Keep lilies evenly moist but never soggy.
  soil: Lilies need rich, well-drained soil.
  fertilizer: Feed lilies a high-potash fertiliser from spring until flowering ends.
  pruning: Deadhead lilies, and cut the stems down only when they turn brown.
  pests: Lily beetle, aphids, slugs and deer are the main lily pests.
  diseases: Lilies get grey mould, basal rot and mosaic virus.
  toxicity: All parts of lilies, even pollen and vase water, can cause fatal kidney failure in cats; call a vet at once.
  container: Lilies grow well in pots at least 30 cm deep.
  transplanting: Move or divide lilies in autumn.
  origin: Lily comes from the temperate northern hemisphere, above all East Asia.
  uses: Lily is grown for its large, often scented flowers, in borders and pots and for cutting.
  varieties: Well-known kinds of lily include Asiatic, Oriental, trumpet, martagon and Easter lilies.
  lifespan: Lily is a perennial that regrows from its bulb each year.
