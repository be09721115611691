name: jackfruit
kind: crop
category: fruit
scientific_name: Artocarpus heterophyllus
aliases: [jack fruit, kathal, chakka, कटहल]
facts:
  description:
    - Jackfruit is an evergreen tree from southern India that bears huge fruit on its trunk.
    - Jackfruit is the largest fruit borne on a tree, commonly 5–20 kg, and grows straight from the trunk. The ripe flesh is sweet, the unripe fruit is cooked as a vegetable, and the seeds are edible boiled.
  family: Moraceae
  uses:
    - Jackfruit is eaten ripe or cooked green, and the seeds are boiled or roasted.
    - Ripe jackfruit has about 95 calories per 100 g, with vitamin C and potassium. Unripe jackfruit is used as a meat substitute for its stringy texture, but has little protein.
  propagation:
    - Jackfruit is grown from fresh seed or by grafting.
    - Jackfruit is best propagated by softwood or approach grafting, or patch budding, onto young seedlings. Seed must be sown fresh and does not come true.
  planting_time: Plant jackfruit at the start of the rains.
  plant_spacing: 8–12 m
  optimal_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 16–34 °C, credit: FAO EcoCrop}
  hardiness_zone: 10–12
  time_to_bearing: 3–8 years
  height: 10–20 m
  light: Jackfruit needs full sun.
  water: Water young jackfruit trees in dry weather, but never let them flood.
  optimal_rainfall: {text: 1500–3000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–4200 mm, credit: FAO EcoCrop}
  soil: Jackfruit needs deep, well-drained soil.
  harvest: Cut jackfruit when the spines flatten and it sounds hollow when tapped.
  yield: A mature jackfruit tree gives about 20–200 fruits a year.
  pests:
    - Shoot and fruit borer and mealybugs attack jackfruit.
    - For shoot and fruit borer in jackfruit, remove bored shoots and fruit, bag young fruit and spray neem or Bt at flowering, following the label.
  diseases:
    - Rhizopus rot blackens young jackfruit in wet weather.
    - Young jackfruits that turn soft and black with furry mould have Rhizopus rot. Remove them, thin the canopy and spray mancozeb or copper oxychloride during flowering and fruit set, following the label.
  companions: Low crops such as cowpea, other pulses or vegetables can be grown between young jackfruit trees until the canopy closes.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young jackfruit trees, with the mulch clear of the trunk.
  origin:
    - Jackfruit comes from the Western Ghats of India.
    - The leading producers of jackfruit today are India and Bangladesh.
  varieties:
    - Well-known kinds of jackfruit include firm-fleshed (varikka) and soft-fleshed (koozha) types.
    - {text: "Jackfruit varieties in India include Palur 1, PPI 1, Singapore Jack, Muttam Varikka, Konkan Prolific and the red-fleshed Siddu.", conditions: [South Asia]}
  planting_method:
    - Plant grafted jackfruit in a wide hole with the graft well above the soil, then stake, water and mulch it.
    - To grow jackfruit, plant grafts 8–10 m apart in deep, well-drained soil at the start of the rains, and water for two summers. Manure yearly and keep the trunk clear of small shoots. Grafts bear in four or five years, seedlings in seven or eight.
  fertilizer:
    - Give jackfruit well-rotted manure each year, and split a balanced fertiliser between the start and end of the rains, going by a soil test.
    - A bearing jackfruit tree needs about 50 kg of farmyard manure, 750 g N, 400 g P2O5 and 500 g K2O a year, split between the start and end of the monsoon.
  lifespan:
    - Jackfruit is an evergreen tree that can live for 60–100 years.
    - A jackfruit tree lives about 60–100 years, and a mature one can bear 100 or more fruits a year.
  toxicity: Jackfruit flesh and cooked seeds are safe to eat, though people allergic to latex or birch pollen may react.
  pruning: Prune jackfruit after harvest, to remove dead wood and keep it low enough to pick.
  storage: Jackfruit keeps for a few days once ripe, and the cut segments for about a week in a fridge.
  pollination: Jackfruit bears male and female flowers on the same tree and is pollinated by insects and wind.
  symptoms:
    - Flower and fruit dropping in jackfruit is often just the male spikes, which blacken and fall naturally. True fruit drops from dry soil, poor pollination, borer or Rhizopus rot. Water and mulch in dry weather, remove rotting fruit, and spray copper oxychloride or mancozeb on young fruit, following the label.
    - Jackfruit splits on the tree when heavy rain follows drought or when boron is short. Mulch, water evenly in dry weather and harvest as soon as the spines flatten and the fruit sounds hollow.
  frost_tolerance: Jackfruit is frost tender, so protect it or bring it under cover where winters freeze.
  temperature: Jackfruit needs a hot, humid, frost-free tropical climate and well-drained soil. Jackfruit is the national fruit of Bangladesh and the state fruit of Kerala and Tamil Nadu.
  reproduction: A jackfruit is a multiple fruit formed from thousands of tiny flowers, and holds about 100–500 seeds. Monkeys, elephants and other mammals eat the flesh and disperse them.
