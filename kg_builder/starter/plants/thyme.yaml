name: thyme
kind: crop
category: herb
scientific_name: Thymus vulgaris
aliases: [common thyme, tomillo, 百里香]
facts:
  description: Thyme is a low, woody, evergreen herb with tiny aromatic leaves.
  family: Lamiaceae
  germination_time: 14–28 days
  plant_spacing: 20–30 cm
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 16–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 4–30 °C, credit: FAO EcoCrop}
  height: 0.15–0.3 m
  hardiness_zone: 5–9
  longevity: 3–5 years
  origin: Thyme comes from the western Mediterranean.
  uses:
    - Thyme flavours stews, meat and vegetables, and its flowers feed bees.
    - Creeping thyme makes a good low, flowering ground cover for sunny, well-drained places and gaps in paving. It takes light foot traffic but not play, shade or wet clay. Set plugs 20–30 cm apart and weed for the two seasons that it takes to knit.
  planting_method:
    - Grow thyme from cuttings or divisions, or press seed onto the surface of gritty compost.
    - To grow thyme, plant it in full sun in poor, gritty soil or a 15–20 cm clay pot. Water only when dry, feed hardly at all, and trim after flowering without cutting into bare wood. Replace woody plants every three or four years.
  planting_time: Plant thyme in spring.
  light: Thyme needs full sun.
  water:
    - Let the soil dry before watering thyme.
    - Water potted thyme only when the top 3 cm is dry, then soak and drain it. Small pots can dry out fatally in a day of heat, while constant wet rots the roots.
  optimal_rainfall: {text: 700–1500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–2600 mm, credit: FAO EcoCrop}
  soil: Thyme likes poor, gritty, sharply drained soil.
  frost_tolerance:
    - Thyme stands hard frost if the soil is not wet.
    - Thyme is frost hardy once established.
  pruning:
    - Trim thyme by a third after flowering, avoiding bare wood.
    - Trim thyme by about a third after flowering, always leaving green leaves below the cut. For a woody, bare-centred plant, heap gritty soil into the middle so that the stems root, or take cuttings.
  harvest:
    - Snip thyme at any time; it is strongest just before flowering.
    - Pick thyme sprigs at any time, taking up to a third of the plant. Flavour is best just before flowering, and the flowers are edible too.
  toxicity: Thyme is not poisonous to dogs or cats.
  container: Thyme grows well in a free-draining pot 15–20 cm wide.
  varieties: Well-known kinds of thyme include common, lemon, creeping and woolly thyme.
  fertilizer: Thyme needs little feeding, and a thin layer of compost in spring is enough.
  pests: The main pests of thyme are aphids and spider mites.
  diseases: The main disease of thyme is root rot, which follows overwatering or poor drainage.
  propagation:
    - Propagate thyme from cuttings, by division or layering, or from seed.
    - To propagate thyme, pin a low stem to the soil and cut it free when rooted, or root 5–8 cm soft tips in gritty mix in early summer.
  time_to_harvest: 2–3 months from planting out, for light picking
  storage: Dry thyme in airy shade and keep it in an airtight jar away from light for up to a year.
  companions: Thyme grows well with rosemary and sage, and is a traditional companion for cabbages.
  weeds: Weed thyme by hand or with a shallow hoe while the plants are small, then mulch with gravel, as damp mulch can rot the stems.
  pollination: Thyme needs no pollination to give a crop, unless you want seed.
  symptoms:
    - Thyme turning brown is usually too wet or too shaded, though a newly planted root ball can also dry out. Feel the soil, trim dead stems, and give it sun and gritty mix, apart from thirsty herbs such as mint. Woody brown stems at the base are normal.
    - "A white coating on thyme that rubs off and spreads is powdery mildew: cut those shoots out and give more sun and air. Fine even hairs and tiny dots, which are oil glands, are natural, as are chalky marks from hard water."
    - Thyme seedlings are tiny and thread-like, and flop in weak light. Give them strong light, water from below, and pot them on in small clumps at about 3–5 cm tall.
  drought_tolerance: Thyme is drought tolerant once established, and needs watering only in its first season and in long dry spells.
  shade_tolerance: Thyme does not tolerate shade, and grows thin and weak without full sun.
  temperature: Thyme grows best in a sunny, dry Mediterranean climate. Its natural habitat is rocky hillsides with thin, limy soil, and it stands cold better than winter wet.
relations:
  companion_of: [cabbage, rosemary]
