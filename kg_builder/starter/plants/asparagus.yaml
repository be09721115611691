name: asparagus
kind: crop
category: vegetable
scientific_name: Asparagus officinalis
aliases: [espárrago, 芦笋]
facts:
  description:
    - Asparagus is a long-lived, ferny perennial grown for its spring shoots.
    - Asparagus comes up in spring as spears with small triangular scales and a tight tip, which open into tall, feathery ferns; female plants bear poisonous red berries. Baptisia and horsetail shoots look similar, so let an unknown one leaf out before eating any.
    - Asparagus spears are the young shoots of a perennial, which grow into tall ferns if uncut. White asparagus is the same plant grown under soil, away from light.
    - The part of asparagus we eat is the young stem, or spear. White asparagus is the same plant grown under soil or covers so that it never turns green.
  family: Asparagaceae
  sowing_depth: 15–20 cm for crowns
  germination_time: 14–28 days
  plant_spacing: 30–45 cm
  row_spacing: 100–150 cm
  optimal_ph: 6.5–7.5
  optimal_temperature: {text: 15–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–38 °C, credit: FAO EcoCrop}
  time_to_bearing: 2–3 years
  crop_yield: 3–8 t/ha
  height: 1.2–2 m
  hardiness_zone: 3–8
  longevity: 15–20 years
  origin:
    - Asparagus comes from Europe and western Asia.
    - Most of the world's asparagus crop is grown in China.
    - Michigan and Washington are the leading asparagus states of the United States, which imports most of its supply from Mexico and Peru.
  uses:
    - Asparagus spears are steamed, grilled or roasted.
    - Asparagus has about 20 calories per 100 g and is rich in folate and vitamin K. Asparagus makes urine smell because its asparagusic acid breaks down into sulphur compounds, which is harmless.
  varieties: Well-known asparagus varieties include Jersey Knight, Gijnlim, Millennium and Purple Passion.
  planting_method:
    - Spread one-year-old asparagus crowns in a weed-free trench, cover with 5 cm of soil and fill in as they grow.
    - To grow asparagus, plant crowns in spring, 40 cm apart in a trench 15–20 cm deep, in a sunny, well-drained, weed-free bed. Cut nothing the first year and lightly the second or third. It then crops for 15 years or more.
  planting_time: Plant asparagus crowns in early spring while dormant.
  light: Asparagus needs full sun.
  water: Water asparagus weekly for its first two summers, and later only in drought.
  optimal_rainfall: {text: 800–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–4000 mm, credit: FAO EcoCrop}
  soil: Asparagus needs deep, well-drained soil.
  frost_tolerance: Asparagus crowns are very hardy, but frost spoils emerged spears.
  fertilizer:
    - Feed asparagus with compost and a balanced fertiliser in early spring and after the last cut.
    - Feed asparagus with compost and a balanced fertiliser in early spring and again when cutting stops. Water the ferns in dry summers, as they build next year's spears.
  pruning:
    - Let asparagus ferns grow all summer and cut them down once they are brown.
    - Do not prune young asparagus to thicken it. Thin spears are normal for two or three years, and the ferns feed the crown, so let them all grow. Cut them down only when they are brown in late autumn, then mulch with compost.
  harvest:
    - Cut asparagus spears at 15–20 cm, for two weeks in the first harvest year and six to eight weeks later on; take none in the planting year.
    - Cut or snap asparagus spears at 15–20 cm (6–8 in), while the tips are tight. Pick for two weeks in the first cropping year and six to eight later, stopping when most spears are thinner than a pencil.
    - {text: "Asparagus season in Europe and the northern United States runs from April to June. Spears are cut by hand every day or two, as they can grow 10 cm or more in a warm day.", conditions: [North America, Europe]}
  storage: Asparagus keeps up to a week in a fridge, stood in a little water.
  pests:
    - The main pests of asparagus are asparagus beetles and slugs.
    - Spotted red or blue-black beetles, grey grubs and rows of dark eggs on asparagus are asparagus beetles. Pick them off, cut spears often and clear old ferns in winter. Spinosad helps on the ferns, following the label.
  diseases: The main diseases of asparagus are rust and fusarium crown rot.
  toxicity: Asparagus spears are edible, but the red berries are mildly poisonous to people and pets.
  propagation:
    - Propagate asparagus from one-year-old crowns, or from seed, which takes a year longer.
    - Asparagus from seed takes a year longer than crowns. Soak the seed, sow it warm and allow up to a month to sprout. Seedlings look like tiny ferns; plant them out after frost and wait three years to cut.
  companions: Tomato, parsley and basil are traditional companions for asparagus; never replant an old asparagus bed with it.
  weeds:
    - Clear perennial weeds before planting asparagus, then mulch and pull weeds by hand, as deep hoeing harms the roots.
    - Weed asparagus by hand and mulch thickly, as hoeing damages the crowns. Do not use salt, which ruins the soil.
  pollination: Asparagus needs no pollination for spears, and male plants give the bigger crop.
  symptoms:
    - Asparagus spears that go limp in spring have usually been frosted; cut them off and new ones follow. Otherwise check the soil 10 cm down, and soak it if dry or drain it if sodden. Tall young ferns flop naturally and can be staked.
    - A flattened, fused or giant asparagus spear is fasciation, an occasional harmless growth fault, and is edible. Crooked spears come from wind, insect bites or knife damage on one side.
    - Newly planted asparagus crowns can take three to six weeks to show, waiting for soil above 10 °C (50 °F). Keep them moist but not wet. The first shoots are very thin.
    - Asparagus ferns turning yellow in autumn are going dormant. Yellowing in summer means drought, rust, beetles or crown rot. Water deeply, check for pests, and clear the old ferns in winter.
    - White growth on the soil or mulch of an asparagus bed is nearly always a harmless fungus rotting the organic matter. Rake it open, water less often and in the morning, and thin the mulch. Soft, rotting crowns mean that drainage must be improved.
  transplanting: Move asparagus only while dormant, in early spring, digging widely to keep the roots. Skip harvest that year. Old crowns move badly, so new ones are often quicker.
  container: Asparagus is a poor choice for pots, as its roots are huge. If you try, give one crown a tub 50 cm wide and deep, and expect a few spears a year for three or four years.
  drought_tolerance: Asparagus is drought tolerant once established, but yields more with water in long dry spells.
  shade_tolerance: Asparagus does not tolerate shade, and crops poorly with less than six hours of sun.
  reproduction: Asparagus has separate male and female plants. Bees pollinate the females, which bear red berries whose seeds are dispersed by birds.
  temperature: Asparagus grows best in a temperate climate, where a cold winter rests the plant, on deep, sandy soil. In Peru's coastal desert, growers rest it by withholding water instead.
relations:
  companion_of: [tomato, parsley]
