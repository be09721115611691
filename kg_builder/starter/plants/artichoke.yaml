name: artichoke
kind: crop
category: vegetable
scientific_name: Cynara cardunculus var. scolymus
synonyms: [Cynara scolymus]
aliases: [globe artichoke, alcachofa]
facts:
  description:
    - Artichoke is a large, silvery perennial thistle grown for its flower buds.
    - A globe artichoke is the unopened flower bud of a large thistle; we eat the bases of the scales and the heart. Left alone it opens into a purple flower. Nearly all US artichokes grow in California.
    - A globe artichoke is the unopened flower bud of a thistle. We eat the fleshy bases of the bracts and the heart; the hairy choke is the immature florets.
  family: Asteraceae
  sowing_depth: 1 cm
  germination_time: 10–21 days
  plant_spacing: 90–120 cm
  optimal_ph: 6.5–7.5
  optimal_temperature: {text: 15–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–30 °C, credit: FAO EcoCrop}
  height: 1–1.8 m
  hardiness_zone: 7–10
  longevity: 4–8 years
  origin:
    - Artichoke comes from the Mediterranean.
    - The leading producers of artichoke today are Egypt, Italy and Spain.
    - California grows nearly all the artichokes in the United States, mostly on the cool, foggy coast near Castroville.
  uses: The heart and the fleshy bases of the scales of an artichoke bud are eaten.
  planting_method:
    - Grow artichokes from rooted offsets, or from seed started indoors eight to ten weeks before planting.
    - To grow globe artichokes, plant 1 m apart in sun and rich, drained soil, and mulch the crowns in winter. Cut the buds while tight, before the scales open. Most plants crop from their second year.
  planting_time: Plant artichokes in spring, or in autumn where winters are mild.
  light: Artichokes need full sun.
  water: Water artichokes deeply every week while buds form.
  optimal_rainfall: {text: 900–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1500 mm, credit: FAO EcoCrop}
  soil: Artichokes like rich, deep, well-drained soil.
  frost_tolerance: Artichoke crowns need a thick, dry mulch below about -5 °C.
  harvest: Cut artichokes while the buds are tight, with 5 cm of stem.
  pests:
    - The main pests of artichoke are aphids, slugs and earwigs.
    - Blackfly, ants and earwigs often shelter in globe artichoke buds. Hose the plants, and soak cut heads in salted water. Buds that have opened are too tough to eat but make fine flowers for bees.
  varieties: Well-known kinds of artichoke include Green Globe, Imperial Star and Violetto.
  fertilizer: Feed artichoke with plenty of compost and a balanced fertiliser in spring.
  diseases: The main diseases of artichoke are grey mould, powdery mildew, verticillium wilt and crown rot.
  toxicity: Artichoke buds are safe to eat once the hairy choke is removed, and the plant is not known to be poisonous to pets.
  propagation: Propagate artichoke from rooted offsets or seed.
  storage: Artichoke keeps for one to two weeks in a fridge.
  weeds: Weed artichoke by hand or with a shallow hoe while the plants are small, then mulch between them.
  pollination: Artichoke needs no pollination to give a crop, unless you want seed.
  shade_tolerance: Artichoke does not tolerate shade, and crops poorly with less than six hours of sun.
  temperature: Globe artichokes grow best in a mild coastal climate, with cool, moist summers and nearly frost-free winters. The main harvest season is spring, with a smaller crop in autumn.
