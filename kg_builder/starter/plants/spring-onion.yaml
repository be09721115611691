name: spring onion
kind: crop
category: vegetable
scientific_name: Allium fistulosum
aliases: [green onion, scallion, bunching onion, welsh onion, salad onion, hara pyaz, cebolleta, 葱]
facts:
  description:
    - Spring onion is grown for its hollow green leaves and slim white stem.
    - "Spring onions, scallions and green onions are names for much the same thing: onions pulled before they bulb, or bunching kinds that never do. Both the white and green parts are eaten."
  optimal_rainfall: {text: 850–1600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–2500 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6.6–7.4, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 12–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–30 °C, credit: FAO EcoCrop}
  sowing_depth: 0.5–1 cm
  germination_time: 7–14 days
  plant_spacing: 2–5 cm
  row_spacing: 15–30 cm
  time_to_harvest: 55–80 days
  height: 0.3–0.6 m
  uses: Spring onions are eaten raw or stir-fried.
  planting_method:
    - Sow spring onions thinly in rows every three weeks for a steady supply.
    - To grow spring onions (scallions), sow 1 cm deep and 1–2 cm apart in a bed or a pot 15 cm deep, every three weeks from spring. Keep moist and pull at pencil thickness, after about eight weeks, or snip the leaves.
  propagation:
    - Spring onions regrow from a 3 cm rooted base stood in water or, better, planted in soil.
    - Spring onions regrown in water weaken after one or two cuts, because water holds no food and the base rots. Cover only the roots, change the water daily, and after a week plant them 3 cm deep in potting mix in sun. Feed monthly and they regrow many times.
  planting_time: Sow spring onions from early spring to late summer.
  frost_tolerance: Most bunching spring onions stand hard frost.
  harvest:
    - Pull spring onions when pencil-thick, or cut them 3 cm above the soil to regrow.
    - A green onion that overwintered and grew huge is normal and safe to eat. Pull it and cook it like a leek, discarding any hard flower stalk, or keep cutting the leaves. Clumps can be split and replanted.
    - Cut green onion leaves about 3–5 cm above the soil, or take outer leaves singly, and they regrow in two or three weeks. The clear gel inside the leaves is natural.
    - Harvest spring onion (scallion) seed when the flower heads turn papery and the first capsules split to show black seed, about 4–6 weeks after flowering. Dry the heads in a paper bag for two weeks and shake them out. The seed keeps only a year or two.
  storage: Spring onions keep one to two weeks in a fridge.
  container: Spring onions grow well in pots 15 cm deep.
  toxicity: Spring onion is safe for people but, raw, cooked or dried, is poisonous to dogs and cats, and in quantity to horses and cattle.
  origin: Spring onion comes from Asia, and the bunching kind from China.
  varieties: Well-known kinds of spring onion include White Lisbon, Evergreen Hardy White and Ishikura.
  fertilizer: Feed spring onion with compost before sowing, and a little nitrogen if growth is slow or pale.
  lifespan: Spring onion is grown as an annual, though bunching kinds are perennial.
  pollination: Spring onion needs no pollination to give a crop, unless you want seed.
  crop_yield: 10–25 t/ha
  symptoms:
    - The bulb-like thing on top of a green onion is a flower bud, normal after winter or stress. Snip the stalk and use the plant soon, as it toughens, or let it bloom for bees and seed. Buds and flowers are edible.
    - Green onions that are limp, slimy or yellowing are usually too wet or short of light. Peel off dead outer layers, plant in draining soil in sun and water when the surface dries. Check for black aphids.
    - Spring onion seedlings are naturally as thin as grass for the first month. If they flop, trim them to 8 cm and give more light. Brown tips come from drying out or earlier cutting.
  soil: Mushrooms or little round beads in a pot of green onions are harmless. Mushrooms live on damp compost, and beads are usually slow-release fertiliser; soft, clear clusters are slug eggs. Remove mushrooms and eggs. The onions are safe to eat.
  shade_tolerance: Spring onion tolerates part shade, and crops with about four hours of sun a day.
relations:
  is_a: [allium]
