name: lavender
kind: plant
category: shrub
scientific_name: Lavandula
synonyms: [Lavandula angustifolia]
aliases: [english lavender, french lavender, spanish lavender, lavanda, 薰衣草]
facts:
  description: Lavender is an aromatic, grey-leaved Mediterranean shrub with purple flower spikes.
  family: Lamiaceae
  flowering: Lavender flowers from early to late summer.
  uses: Lavender is grown for low hedges, bees, dried flowers and essential oil.
  varieties: English lavenders such as Hidcote and Munstead are the hardiest, while French and Spanish types are more tender.
  planting_method: Plant lavender in an open spot, on a ridge if the soil is heavy, and mulch with gravel.
  propagation: Root lavender from 8–10 cm non-flowering cuttings in summer; seed is slow and sprouts better after chilling.
  planting_time: Plant lavender in spring once the soil warms.
  germination_time: 14–28 days
  plant_spacing: 45–90 cm
  optimal_ph: {text: 6.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.8–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–28 °C, credit: FAO EcoCrop}
  hardiness_zone: 5–9 for English lavender
  height: 0.3–1 m
  spread: 0.5–1.2 m
  longevity: 5–15 years
  light: Lavender needs six to eight hours of direct sun and seldom thrives indoors.
  water: Water lavender only when the soil is dry, as overwatering is what usually kills it.
  optimal_rainfall: {text: 500–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1300 mm, credit: FAO EcoCrop}
  soil: Lavender needs poor, gritty, sharply drained soil.
  frost_tolerance: English lavender stands about -20 °C in dry soil, but other types may die below -5 to -10 °C.
  fertilizer: Lavender needs little or no fertiliser.
  pruning: Trim lavender by about a third after flowering, without cutting into bare old wood.
  harvest: Cut lavender as the first flowers open and hang it to dry in the shade.
  pests: Spittlebugs and rosemary beetle feed on lavender but rarely do much harm.
  diseases: Root rot in wet soil is the main lavender disease.
  toxicity: Lavender can upset dogs and cats that eat it, and the essential oil is more harmful.
  container: Grow lavender in a 30–40 cm pot of gritty mix with good drainage holes.
  transplanting: Move lavender in spring while young, as old plants seldom recover.
  origin:
    - Lavender comes from the Mediterranean region.
    - Bulgaria and France are the leading growers of lavender for oil.
