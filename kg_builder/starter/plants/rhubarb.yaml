name: rhubarb
kind: crop
category: vegetable
scientific_name: Rheum × hybridum
synonyms: [Rheum rhabarbarum, Rheum rhaponticum]
aliases: [pie plant, ruibarbo]
facts:
  description: Rhubarb is a hardy perennial of cool climates, grown for its tart leaf stalks.
  family: Polygonaceae
  plant_spacing: 90–120 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.3–7.8, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–30 °C, credit: FAO EcoCrop}
  time_to_bearing: 1–2 years from crowns
  height: 0.6–1.2 m
  hardiness_zone: 3–8
  longevity: 10–15 years
  uses: Rhubarb stalks are stewed for pies, crumbles and jam.
  varieties: Well-known rhubarbs include Victoria, Timperley Early and Canada Red.
  planting_method: Plant rhubarb crowns in well-manured soil with the buds at or just below the surface.
  propagation: Divide dormant rhubarb every five years or so, keeping a bud on each piece.
  planting_time: Plant rhubarb in early spring or late autumn.
  light: Rhubarb likes full sun but takes light shade.
  water: Water rhubarb deeply in dry spells, but never leave the crown waterlogged.
  optimal_rainfall: {text: 800–1300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–2000 mm, credit: FAO EcoCrop}
  frost_tolerance: Rhubarb crowns are very hardy and need winter cold; discard stalks that frost has turned limp.
  fertilizer: Spread compost or rotted manure around rhubarb each spring.
  pruning: Remove rhubarb flower stalks as soon as they appear.
  harvest: Twist and pull rhubarb stalks from spring to early summer, leaving at least half; take none in the first year.
  diseases: Crown rot is the main disease of rhubarb.
  toxicity: Rhubarb leaves are poisonous to people, pets and livestock; only the stalks are eaten.
  origin: Rhubarb comes from Asia, probably Siberia and northern China.
  soil: Rhubarb grows best in moist but well-drained soil rich in organic matter.
  pests: The main pests of rhubarb are slugs, aphids and rhubarb curculio.
  yield: An established rhubarb plant gives about 1–3 kg of stalks a year.
  storage: Rhubarb stalks keep two to three weeks in a fridge with the leaves cut off, and freeze well.
  weeds: Clear perennial weeds before planting rhubarb, then mulch and pull weeds by hand, as deep hoeing harms the roots.
  pollination: Rhubarb needs no pollination, so cut off its flower stalks.
