name: saffron
kind: crop
category: spice
scientific_name: Crocus sativus
aliases: [saffron crocus, kesar, zafran, केसर, azafrán, 藏红花]
facts:
  description:
    - Saffron is an autumn-flowering crocus whose three red stigmas are the spice.
    - Saffron is the dried red stigmas of an autumn crocus, three to a flower, picked by hand. About 150,000 flowers make a kilogram, which is why it is the dearest spice. Iran grows about 90%.
  family: Iridaceae
  sowing_depth: 10–15 cm
  plant_spacing: 10–15 cm
  row_spacing: 20–25 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–7.8, credit: FAO EcoCrop}
  height: 0.1–0.3 m
  hardiness_zone: 6–9
  origin:
    - Saffron was probably domesticated in Greece and is now grown mostly in Iran.
    - Iran grows about 90% of the world's saffron. In India it is grown around Pampore in Kashmir, and Afghanistan, Greece and Spain also produce it.
  uses: Saffron colours and flavours rice, sweets and drinks.
  planting_method:
    - Plant large saffron corms pointed end up in raised beds, and divide them every four or five years.
    - {text: "To grow saffron in Kashmir, plant corms heavier than 8 g about 15 cm deep at 20 × 10 cm on raised, well-drained beds in August–September. Pick the flowers each morning in October–November and dry the stigmas. It does not flower well on hot plains.", conditions: [South Asia]}
  planting_time: Plant saffron corms in late summer.
  light: Saffron needs full sun.
  water: Water saffron lightly from autumn to spring and keep it dry in summer.
  optimal_rainfall: {text: 800–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–1100 mm, credit: FAO EcoCrop}
  soil: Saffron needs light, sharply drained soil.
  frost_tolerance: Saffron corms stand about -10 °C or colder.
  harvest:
    - Pick saffron flowers on the morning they open, then pull out and dry the stigmas.
    - Saffron is harvested over about three weeks in autumn. The flowers are picked by hand early in the morning, and the red stigmas are plucked out and dried the same day.
  yield: About 150 saffron flowers give one gram of dried spice.
  pests: Rodents are the main pest of saffron.
  diseases:
    - Corm rot is the main disease of saffron.
    - For corm rot in saffron, plant only firm, unblemished corms dipped in carbendazim or Trichoderma, on raised beds with drains, following the label. Lift and replant every four or five years.
  toxicity: Only saffron's stigmas are eaten, in tiny amounts; never confuse it with autumn crocus (Colchicum), which is deadly.
  fertilizer: Feed saffron with well-rotted manure before planting and a little compost each year.
  lifespan: Saffron is a perennial whose corms are lifted and divided every four to six years.
  propagation: Propagate saffron from daughter corms, as it sets no seed.
  storage: Dry saffron threads the day they are picked, and keep them airtight and dark for up to two years.
  weeds: Weed saffron by hand, and hoe shallowly while the corms are dormant in summer.
  pollination: Saffron is sterile and needs no pollination.
  temperature: Saffron needs a climate with hot, dry summers, cool, moist autumns and cold winters, on very well-drained soil, as in north-eastern Iran, central Spain and Kashmir.
