name: jatropha
kind: crop
category: oilseed
scientific_name: Jatropha curcas
aliases: [physic nut, ratanjot, van erandi, mogli erand]
facts:
  description: Jatropha is a drought-hardy tropical shrub whose inedible seed oil is used for biodiesel and soap.
  family: Euphorbiaceae
  plant_spacing: 2–3 m
  propagation: Jatropha grows from seed or large stem cuttings.
  soil: Jatropha survives on poor, well-drained soil, but yields little there.
  toxicity: Jatropha seeds are poisonous to people and livestock, and a few can make a child seriously ill; get emergency help if any are eaten.
  origin: Jatropha comes from Mexico and Central America.
  uses: Jatropha is grown as a living fence and for inedible seed oil used in biodiesel and soap.
  planting_method:
    - Plant jatropha from nursery seedlings or thick cuttings, in pits mixed with compost.
    - To grow jatropha (van erandi), plant seedlings or cuttings 2–3 m apart with the rains and prune to make it branch. It is a hardy hedge shrub with poisonous oilseeds used for biodiesel, bearing from the third year. Yields on dry wasteland are low and buyers few.
  planting_time: Plant jatropha at the start of the rainy season.
  light: Jatropha needs full sun.
  water: Jatropha stands drought by dropping its leaves, but seeds well only with regular moisture.
  frost_tolerance: Jatropha is frost tender.
  height: 3–6 m
  lifespan: Jatropha is a perennial shrub that lives for 30–50 years.
  harvest: Harvest jatropha when the capsules turn yellow to brown, keeping the poisonous seed away from children.
  pollination: Jatropha is pollinated by bees and other insects.
  yield: Jatropha gives only about 0.5–2 kg of seed a bush each year from its fourth or fifth year, and less on dry land. The seed holds 30–35% oil and is poisonous.
  drought_tolerance: Jatropha is drought tolerant once established, but yields more with water in long dry spells.
