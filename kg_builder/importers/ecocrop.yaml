# How the columns of FAO's EcoCrop table become facts.

# measure: the columns of its two ends, and the wording. A crop cycle of 0 is a placeholder.
ranges:
  optimal_temperature: {low: TOPMN, high: TOPMX, text: "{} °C"}
  absolute_temperature: {low: TMIN, high: TMAX, text: "{} °C"}
  optimal_rainfall: {low: ROPMN, high: ROPMX, text: "{} mm a year"}
  absolute_rainfall: {low: RMIN, high: RMAX, text: "{} mm a year"}
  optimal_ph: {low: PHOPMN, high: PHOPMX, text: "pH {}"}
  absolute_ph: {low: PHMIN, high: PHMAX, text: "pH {}"}
  crop_cycle: {low: GMIN, high: GMAX, text: "{} days"}

# Values kept in the table's words. Two columns are the ends of a scale.
# A 0 is left out: the table has it where the resting plant already dies at 9 °C, so it may mean "unknown".
worded:
  - {columns: [KTMPR], topic: temperature, measure: killing_temperature, text: "{} °C during rest"}
  - {columns: [KTMP], topic: temperature, text: "Killing temperature in early growth: {} °C"}
  - {columns: [LIOPMN, LIOPMX], topic: light, text: "Best light: {}"}
  - {columns: [LIMN, LIMX], topic: light, text: "Tolerated light: {}"}
  - {columns: [PHOTO], topic: light, text: "Day length: {}"}
  - {columns: [TEXT], topic: soil, text: "Best soil texture: {}"}
  - {columns: [DRA], topic: soil, text: "Best soil drainage: {}"}
  - {columns: [DEP], topic: soil, text: "Best soil depth: {}"}
  - {columns: [FER], topic: soil, text: "Best soil fertility: {}"}
  - {columns: [TEXTR], topic: soil, text: "Tolerated soil texture: {}"}
  - {columns: [DRAR], topic: soil, text: "Tolerated soil drainage: {}"}
  - {columns: [SALR], topic: soil, text: "Tolerated soil salinity: {}"}
  - {columns: [CLIZ], topic: temperature, text: "Climate zones: {}"}
  - {columns: [CAT], topic: uses, text: "Grown for: {}"}
  - {columns: [LIFO], topic: description, text: "Life form: {}"}
  - {columns: [LISPA], topic: lifespan, text: "Life span: {}"}
  - {columns: [ABITOL], topic: description, text: "Tolerates: {}"}
  - {columns: [ABISUS], topic: description, text: "Susceptible to: {}"}
  - {columns: [INTRI], topic: description, text: "Risk when introduced: {}"}

# A use (CAT) or a life form (LIFO), with the kind and category that it gives. The first that a row has is taken.
classes:
  cereals & pseudocereals: [crop, cereal]
  pulses (grain legumes): [crop, legume]
  roots/tubers: [crop, root]
  fruits & nuts: [crop, fruit]
  vegetables: [crop, vegetable]
  forage/pasture: [crop, forage]
  weed: [weed, ""]
  tree: [plant, tree]
  shrub: [plant, shrub]
  sub-shrub: [plant, shrub]
  vine: [plant, climber]
  grass: [plant, grass]
  herb: [plant, herbaceous]
