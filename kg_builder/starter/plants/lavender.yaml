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
  uses:
    - Lavender is grown for low hedges, bees, dried flowers and essential oil.
    - Lavender oil is made by steam-distilling the flower spikes, cut in midsummer. The oil scents soap, perfume and candles, and the dried buds are used in sachets, tea and baking.
  varieties:
    - English lavenders such as Hidcote and Munstead are the hardiest, while French and Spanish types are more tender.
    - English lavender is the hardiest, to zone 5, and the best for cooking. Lavandins such as Grosso and Phenomenal are larger and stand humidity better. French or Spanish lavender, with tufted heads, is hardy only to about zone 8.
  planting_method:
    - Plant lavender in an open spot, on a ridge if the soil is heavy, and mulch with gravel.
    - To grow lavender, plant it in full sun in poor, gritty, fast-draining soil, on a mound if the ground is heavy. Water new plants about once a week, and established ones hardly at all. Do not feed or use bark mulch against the stems, and trim every year.
  propagation:
    - Root lavender from 8–10 cm non-flowering cuttings in summer; seed is slow and sprouts better after chilling.
    - Lavender seed is slow and uneven. Chill it in damp paper in the fridge for three or four weeks, press it onto the surface, and keep it lit and just moist at about 20 °C (68 °F) for 2–6 weeks. Seedlings stay tiny for months. Cuttings and low stems pegged down root more easily.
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
  pruning:
    - Trim lavender by about a third after flowering, without cutting into bare old wood.
    - Prune lavender after flowering, cutting off the stalks and about a third of the leafy growth, and tidy it again in spring. Always cut above green shoots, as bare wood rarely regrows. Trim French lavender lightly after each flush, and replace very woody plants.
  harvest:
    - Cut lavender as the first flowers open and hang it to dry in the shade.
    - Cut lavender when about a quarter to half of the buds have opened, on a dry morning, taking the long stalk down to the first leaves. Hang small bunches in a dark, airy place for two to four weeks.
  pests:
    - Spittlebugs and rosemary beetle feed on lavender but rarely do much harm.
    - White froth on lavender is harmless spittlebug, and white fuzzy lumps are mealybugs, which can be wiped off. Small, round, dark spots on lavender and chrysanthemum leaves in early summer are often four-lined plant bug feeding, which the plants outgrow.
  diseases: Root rot in wet soil is the main lavender disease.
  toxicity: Lavender can upset dogs and cats that eat it, and the essential oil is more harmful.
  container:
    - Grow lavender in a 30–40 cm pot of gritty mix with good drainage holes.
    - Grow potted lavender outdoors in a terracotta pot of gritty mix, and water when it is dry well below the surface. Lavender seldom survives long indoors, for lack of light.
  transplanting: Move lavender in spring while young, as old plants seldom recover.
  origin:
    - Lavender comes from the Mediterranean region.
    - Bulgaria and France are the leading growers of lavender for oil.
  symptoms:
    - Lavender that wilts, turns grey-black or browns from the base is usually overwatered. Daily watering rots the roots. Let the soil dry well between soakings, give full sun and sharp drainage, and trim off dead stems. A new plant can also wilt from a dry root ball, so feel it first.
    - Lavender normally looks grey and lifeless after winter. Wait until late spring for new shoots, then cut off what is still bare. If all the stems snap and are brown inside, it has died, usually from wet soil in winter.
    - Yellow lavender leaves usually mean too much water or feed. Drooping flower stalks on a hot day in a dry pot mean thirst. Woody, bare stems at the base are normal with age.
  drought_tolerance: Lavender is drought tolerant once established, and needs watering only in its first season and in long dry spells.
  shade_tolerance: Lavender does not tolerate shade, and grows thin and weak without full sun.
  temperature: Lavender grows best in a Mediterranean climate, with hot, dry summers and cool winters. Its natural habitat is sunny, stony limestone hillsides, and it dislikes humidity and wet soil.
  reproduction: Lavender is pollinated by bees and butterflies and sets tiny seeds. Named kinds are reproduced from cuttings, and the hybrid lavandins are sterile.
