name: privacy screen
kind: practice
category: planting
aliases: [privacy hedge, screening plants, hedge, hedging, privacy plants]
facts:
  varieties:
    - "Tall ornamental grasses make a quick privacy screen: switchgrass, big bluestem, feather reed grass and sterile miscanthus reach 1.5–2.5 m (5–8 ft). Space them 60–100 cm (2–3 ft) apart in sun. Expect a gap each spring after they are cut down."
    - For privacy on a patio or balcony, grow clumping bamboo, upright juniper, tall grasses or climbers on a trellis in troughs at least 45 cm (18 in) deep. Anchor them against wind, and water often.
  planting_method: To plant a hedge, dig a weed-free strip in autumn or early spring and set small plants 30–60 cm (1–2 ft) apart, or 1 m (3 ft) and more for large conifers. Mulch and water for two summers. Among established trees, shade-tolerant beech, hornbeam or yew will grow, but slowly and with extra water.
  pruning:
    - Trim a hedge once or twice a year, keeping the base wider than the top so that it stays leafy, and check for nesting birds first. Yew, privet, laurel, box, beech and holly regrow from hard pruning; most conifers do not regrow from bare wood.
    - To make a new deciduous hedge thick, cut it back by about a third after planting, and trim the sides lightly each year. Leave the tops of conifers uncut until they reach the height that you want.
  symptoms: To fill a gap in a hedge, first find out why the plant died. Dig out its roots, trim back the neighbours, improve the soil and put in a young plant of the same kind, watering it well for two years.
  description: For a privacy screen, good evergreens are arborvitae, yew, holly, upright juniper and Portuguese laurel; a mix is safer than one kind. Keep yew and laurel out of reach of livestock, which they poison. In a narrow garden, use a trellis with climbers, clumping bamboo, or a few slim or pleached trees placed just where you are overlooked.
