name: pothos
kind: plant
category: houseplant
scientific_name: Epipremnum aureum
synonyms: [Scindapsus aureus]
aliases: [golden pothos, devil's ivy, money plant, 绿萝]
facts:
  description: Pothos is an easy trailing or climbing houseplant with heart-shaped, often marbled leaves.
  family: Araceae
  propagation:
    - Pothos cuttings with at least one node root in water in two to four weeks.
    - Pothos cuttings that will not root usually have no node, the bump where a leaf joins the stem, under water. Recut with one or two nodes and leaves, and keep them warm in bright, indirect light. Green, firm cuttings may still root after two months in cool weather.
  optimal_ph: 6–6.5
  optimal_temperature: 18–29 °C
  hardiness_zone: 10–12
  height: 2–3 m indoors
  light: Pothos likes bright indirect light and tolerates low light.
  water: Water pothos when the top 3–5 cm is dry; yellow leaves often mean overwatering.
  soil: Pothos grows in any free-draining potting mix.
  fertilizer: Feed pothos monthly in spring and summer.
  pruning: Cut pothos stems back to just above a leaf to keep it bushy.
  pests: Mealybugs, scale insects and mites attack pothos.
  diseases: Root rot is the main pothos disease.
  toxicity: Chewing pothos burns the mouth and throat of people, dogs and cats.
  transplanting: Repot pothos every year or two in spring.
  origin: Pothos comes from the Society Islands of French Polynesia.
  uses: Pothos is grown as a trailing or climbing houseplant.
  varieties: Well-known kinds of pothos include Golden, Marble Queen, Neon and Jade.
  planting_method:
    - Grow pothos in a pot with drainage holes, only a little wider than its roots, and move it up one size when they fill it.
    - To care for a pothos, give it medium to bright, indirect light, and water when the top half of the soil is dry or the leaves soften slightly. Feed monthly in summer, and trim it to keep it full. Variegation fades in dim light.
  planting_time: Pot or repot pothos in spring or early summer, as new growth starts.
  lifespan: Pothos is an evergreen perennial that lives for many years if kept from frost.
  symptoms:
    - Yellow leaves or soft brown patches on a pothos usually mean overwatering, and crisp brown edges mean dryness or too much fertiliser. A new plant may lose a few leaves as it settles. Remove them, and water only when the top half of the soil is dry.
    - Pothos leaves get smaller when the vine trails a long way, or is short of light or food. Move it somewhere brighter, feed monthly and cut back long stems. Climbing a moss pole gives the biggest leaves.
    - A drooping pothos with curled leaves is thirsty if the soil is dry, and perks up within a day. If the soil is wet and the stems are black at the base, it has root rot, so take cuttings. Brown nubs on the stems are normal aerial roots.
  frost_tolerance: Pothos is frost tender, so protect it or bring it under cover where winters freeze.
