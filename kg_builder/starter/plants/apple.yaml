name: apple
kind: crop
category: fruit
scientific_name: Malus domestica
synonyms: [Malus pumila]
aliases: [apple tree, seb, सेब, manzana, manzano, 苹果, granny smith, red delicious, honeycrisp]
facts:
  description: Apple is a deciduous tree of cool climates, grown for its crisp fruit.
  family: Rosaceae
  flowering: Apple trees blossom in mid to late spring.
  origin:
    - Apple descends mainly from wild trees in the mountains of Central Asia.
    - The leading producers of apple today are China, the United States, Turkey and Poland.
  uses: Apples are eaten fresh, cooked, dried or pressed for juice, cider and vinegar.
  varieties: Popular apples include Gala, Fuji, Honeycrisp, Golden Delicious and Granny Smith; Anna and Dorsett Golden suit mild winters.
  planting_method: Plant a grafted apple tree in a wide hole with the graft 5–10 cm above the soil, then stake, water and mulch it.
  propagation:
    - Apples are grafted or budded onto rootstocks, because pips do not grow true to the parent.
    - Apple pips sprout after two to three months of moist chilling in a fridge.
  planting_time: Plant bare-root apple trees while dormant, from late autumn to early spring.
  plant_spacing: 3–5 m for dwarf and semi-dwarf trees
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 14–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–33 °C, credit: FAO EcoCrop}
  hardiness_zone: 4–8
  time_to_bearing: 2–5 years on dwarfing rootstocks, and longer on vigorous ones
  height: 2–9 m depending on rootstock
  spread: 2–8 m
  longevity: 30–80 years, and less for dwarf trees
  crop_yield: 15–60 t/ha
  light: Apple trees need at least six hours of direct sun a day.
  water: Water young apple trees deeply once a week in dry weather, and older ones while the fruit swells.
  optimal_rainfall: {text: 700–2500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–3200 mm, credit: FAO EcoCrop}
  soil: Apples do best in deep, well-drained loam and fail in waterlogged ground.
  frost_tolerance: Dormant apple trees survive about -30 °C, but open blossom is damaged at -2 °C.
  fertilizer: Feed apple trees with compost or a balanced fertiliser in early spring; too much nitrogen invites fire blight.
  pruning:
    - Prune apple trees in late winter, removing dead, crossing and upright shoots and no more than a quarter of the canopy.
    - Thin apples to one or two per cluster in early summer for larger fruit and regular crops.
  harvest: Pick apples from late summer to autumn, when they come away with a gentle lift and twist.
  storage: Sound late apples keep for two to six months at 0–4 °C in humid air.
  pests: The main apple pests are codling moth, apple maggot, aphids, scale insects and mites.
  diseases: The main apple diseases are scab, fire blight, powdery mildew, cedar-apple rust and canker.
  toxicity: Apple flesh and skin are safe to eat, but the pips release cyanide if chewed in quantity.
  pollination: Most apples need bees and a different apple or crabapple variety flowering nearby to set fruit.
  container: An apple on a dwarfing rootstock will crop in a pot 45–50 cm wide.
  transplanting: Move a young apple tree while it is dormant, keeping as much root as possible.
  companions: Chives, nasturtium and clover are traditional companions for apple trees; avoid replanting where an old apple stood.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young apple trees, with the mulch clear of the trunk.
