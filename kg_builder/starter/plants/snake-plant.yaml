name: snake plant
kind: plant
category: houseplant
scientific_name: Dracaena trifasciata
synonyms: [Sansevieria trifasciata]
aliases: [sansevieria, mother-in-law's tongue, 虎尾兰]
facts:
  description: Snake plant is a very tough West African houseplant with stiff, upright, banded leaves.
  family: Asparagaceae
  propagation:
    - Divide snake plants or root leaf sections, though cuttings lose any yellow edge.
    - To propagate a snake plant, cut a leaf into 8–10 cm (3–4 in) pieces, dry them for two days and stand them the right way up in water or gritty mix. Roots take one to two months, and pups several more. Splitting off rooted pups is quicker.
  optimal_temperature: 18–29 °C
  hardiness_zone: 10–12
  height: 0.3–1.2 m
  light: Snake plants like bright indirect light and tolerate low light.
  water: Water a snake plant only when the soil is fully dry, about every two to six weeks.
  soil: Snake plants need a gritty, free-draining mix.
  frost_tolerance:
    - Keep snake plants above about 10 °C.
    - Snake plant is frost tender, so protect it or bring it under cover where winters freeze.
  pruning:
    - Cut damaged snake plant leaves off at the base.
    - Dead tips on a snake plant do not heal. You can trim off the brown part, though that leaf will not grow taller, or cut the whole leaf at the base. Dry tips come from knocks, cold or erratic watering.
  diseases: Root rot from overwatering is the main snake plant disease.
  toxicity: Snake plant causes vomiting and diarrhoea in dogs and cats.
  origin: Snake plant comes from tropical West and Central Africa.
  uses: Snake plant is grown as a tough foliage houseplant.
  varieties: Well-known kinds of snake plant include Laurentii, Moonshine and the dwarf Hahnii.
  lifespan: Snake plant is an evergreen perennial that lives for many years if kept from frost.
  planting_method:
    - Plant snake plant in gritty mix in a snug pot with drainage holes, and wait about a week before watering.
    - To care for a snake plant, keep it in a snug pot of cactus mix, in anything from low light to some sun, and water only when bone dry. Growth is slow, and much better in bright light. Mature plants occasionally send up a spike of scented flowers.
  symptoms: Snake plant leaves that go soft, yellow and fall over are rotting from too much water. Cut away the rot, repot in dry, gritty mix and water only every two to six weeks. Firm leaf pieces can be rooted.
  drought_tolerance: Snake plant is drought tolerant, and is harmed more by too much water than by too little.
relations:
  is_a: [succulent]
