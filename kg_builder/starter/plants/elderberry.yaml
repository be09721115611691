name: elderberry
kind: crop
category: fruit
scientific_name: Sambucus nigra
aliases: [elderflower, saúco, elder tree]
facts:
  description: Elderberry is a fast-growing shrub with flat heads of cream flowers and small black berries.
  family: Viburnaceae
  flowering: Elder flowers in late spring and early summer.
  uses: Elder flowers make cordial, and the cooked ripe berries make syrup, jelly and wine.
  propagation:
    - Elderberry roots easily from hardwood cuttings.
    - Elderberry roots easily from dormant cuttings with two pairs of buds, pushed into moist soil in late winter. Keep them watered for the first summer.
  planting_time: Plant elderberry in autumn or early spring.
  plant_spacing: 2–3 m
  optimal_ph: {text: 6–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 12–22 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–30 °C, credit: FAO EcoCrop}
  hardiness_zone: 4–8
  time_to_bearing: 2–3 years
  height: 2–6 m
  light: Elderberry grows in sun or partial shade.
  water: Water elderberry weekly in dry weather.
  optimal_rainfall: {text: 500–12000 mm, credit: FAO EcoCrop}
  soil: Elderberry likes moist, fertile soil.
  pruning: Cut out elderberry stems older than three years in late winter.
  harvest: Cut whole elderberry clusters when fully black.
  toxicity: Elder leaves, stems, roots and raw or unripe berries are poisonous to people and animals; use only the flowers and cooked ripe berries.
  pollination: Elderberries crop better with two varieties.
  origin: Elderberry comes from Europe and North America.
  varieties: Well-known kinds of elderberry include Adams, York, Bob Gordon and Haschberg.
  planting_method:
    - Plant elderberry in a hole twice as wide as its root ball, no deeper than it grew in the pot, then water well and mulch.
    - To grow elderberries, plant two varieties about 2 m apart in moist soil and sun. Cut out stems over three years old in winter. Pick whole clusters when fully dark and always cook them, since raw berries, leaves and stems cause sickness.
  fertilizer: Feed elderberry once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Elderberry is a perennial shrub that renews itself from the base.
  pests: The main pests of elderberry are birds, aphids, borers and spotted wing drosophila.
  diseases: The main diseases of elderberry are cankers, leaf spot and powdery mildew.
  storage: Refrigerate or freeze elderberries the day they are picked, and cook them before eating.
  weeds: Clear perennial weeds before planting elderberry, then mulch and pull weeds by hand, as deep hoeing harms the roots.
  frost_tolerance: Elderberry is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  shade_tolerance: Elderberry tolerates light shade, though the crop is smaller and later than in full sun.
  reproduction: Elder seeds are dispersed by birds, which eat the berries in late summer and autumn, so bushes spring up along hedges and under perches.
