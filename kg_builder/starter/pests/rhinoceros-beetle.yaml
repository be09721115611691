name: rhinoceros beetle
kind: pest
category: insect
scientific_name: Oryctes rhinoceros
aliases: [coconut rhinoceros beetle, rhino beetle]
hosts: [coconut, oil palm, date palm]
facts:
  description: The rhinoceros beetle is a large, horned black beetle that bores into palm crowns.
  symptoms:
    - Opened fronds have V-shaped cuts.
    - Holes at the base of young fronds are plugged with chewed fibre.
    - Young palms may lose their growing point.
    - Coconut leaves look clipped with scissors into a fan, and a big, black, horned beetle sits in the crown.
  prevention: Clear dead palms and turn the manure heaps where the grubs breed.
  treatment:
    - Hook beetles out of the crown, set pheromone traps and treat breeding heaps with a locally approved Metarhizium product, following its label.
    - To control rhinoceros beetle in coconut, which cuts V-shaped notches in fronds, hook the beetles out and fill the top three leaf axils with neem cake mixed with sand. Turn manure pits, treat them with Metarhizium, following the label. Remove dead logs and set pheromone traps at the boundary.
  cause: Rhinoceros beetles breed in manure heaps, compost and rotting palm trunks near the plantation.
  life_cycle:
    - Females lay eggs in manure heaps and rotting wood.
    - The eggs hatch into grubs in 8–12 days.
    - The grubs feed in the rotting matter for 3–6 months.
    - The grubs pupate in the heap or the soil below it.
    - Adults emerge from the pupae and fly to the palm crowns to feed.
relations:
  controlled_by: [sanitation, pheromone trap]
