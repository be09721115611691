name: spider plant
kind: plant
category: houseplant
scientific_name: Chlorophytum comosum
aliases: [airplane plant, 吊兰]
facts:
  description: Spider plant is an easy African houseplant with arching, striped leaves and dangling plantlets.
  family: Asparagaceae
  propagation:
    - Root spider plant babies in water or moist compost, or divide the clump.
    - To propagate a spider plant, snip off a baby that has root nubs and stand it in water or damp mix; it roots in about two weeks. Removing babies does not harm the parent. Plants make them once they are mature and fill their pots.
  optimal_ph: 6–7
  optimal_temperature: 15–27 °C
  hardiness_zone: 9–11
  height: 20–45 cm
  light: Spider plants like bright indirect light.
  water: Water a spider plant when the top 2–3 cm is dry; brown tips come from drought, salts or fluoride.
  soil: Spider plants grow in any free-draining potting mix.
  fertilizer: Feed spider plants lightly, about monthly in summer.
  pruning: Trim off brown spider plant tips and unwanted runners.
  pests: Scale insects, mealybugs and mites attack spider plants.
  toxicity: Spider plant is not toxic to people, dogs or cats.
  transplanting: Repot a spider plant in spring when its roots fill the pot.
  origin: Spider plant comes from tropical and southern Africa.
  uses: Spider plant is grown as a houseplant, often in hanging baskets.
  varieties: Well-known kinds of spider plant include Vittatum, Variegatum and the curly Bonnie.
  planting_method:
    - Grow spider plant in a pot with drainage holes, only a little wider than its roots, and move it up one size when they fill it.
    - To care for a spider plant, give it bright, indirect light and water when the top of the soil is dry. Thick, white, tuber-like roots are normal. Repot or divide it when they push it out of the pot.
  planting_time: Pot or repot spider plant in spring or early summer, as new growth starts.
  lifespan: Spider plant is an evergreen perennial that lives for many years if kept from frost.
  diseases: The main disease of spider plant is root rot, which follows overwatering or poor drainage.
  symptoms: Brown tips on a spider plant come from dry air, uneven watering, or fluoride and salts in tap water. Trim them, flush the pot and try rainwater. Pale, folded leaves mean thirst.
  frost_tolerance: Spider plant is frost tender, so protect it or bring it under cover where winters freeze.
