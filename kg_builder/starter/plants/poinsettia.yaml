name: poinsettia
kind: plant
category: houseplant
scientific_name: Euphorbia pulcherrima
aliases: [nochebuena, flor de pascua]
facts:
  description:
    - Poinsettia is a tender Mexican shrub grown for its red winter bracts.
    - The red parts of a poinsettia are not petals but modified leaves called bracts, which colour up when nights are long. The true flowers are the small yellow knobs in the centre.
  family: Euphorbiaceae
  flowering: Poinsettias colour again after eight to ten weeks of 14-hour nights in complete darkness.
  propagation: Poinsettias root from tip cuttings in early summer.
  optimal_ph: 5.8–6.5
  optimal_temperature: 16–22 °C
  hardiness_zone: 9–11
  height: 0.3–0.6 m in pots, and up to 4 m outdoors
  light: Poinsettias like bright light away from draughts.
  water: Water a poinsettia when the surface is dry, and let it drain.
  frost_tolerance: Poinsettias drop leaves below about 10 °C and are killed by frost.
  fertilizer: Feed poinsettias monthly from spring to autumn.
  pruning:
    - Cut poinsettias back to 10–20 cm in spring.
    - To keep a poinsettia after the holidays, cut it back to about 15 cm (6 in) in spring, repot it and grow it on in bright light with regular feeding. Pinch the tips until late summer.
  pests: Whiteflies are the main poinsettia pest.
  diseases: Poinsettias get root rot and grey mould.
  toxicity: Poinsettia is only mildly toxic, its sap irritating the skin, mouth and stomach of people and pets.
  origin:
    - Poinsettia comes from Mexico and Guatemala.
    - "Nobody invented the poinsettia: it is a wild Mexican shrub that the Aztecs grew. It is named after Joel Roberts Poinsett, the first US minister to Mexico, who sent plants home in about 1828. Its red petals are really leaves, called bracts."
  uses: Poinsettia is grown as a winter pot plant for its coloured bracts.
  varieties: Well-known kinds of poinsettia include red, white, pink and marbled types.
  planting_method: Grow poinsettia in a pot with drainage holes, only a little wider than its roots, and move it up one size when they fill it.
  planting_time: Pot or repot poinsettia in spring or early summer, as new growth starts.
  soil: Poinsettia grows best in a loose, free-draining potting mix.
  lifespan: Poinsettia is a tender perennial shrub.
  symptoms: A poinsettia drops its leaves after a chill, a draught or standing in water. Keep it bright at 16–21 °C (60–70 °F), and water when the surface is dry. To colour again, it needs 14 hours of darkness nightly for about eight weeks in autumn.
