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
  - {columns: [LIOPMN, LIOPMX], topic: light, text: "Best light: {}", glosses: light}
  - {columns: [LIMN, LIMX], topic: light, text: "Tolerated light: {}", glosses: light}
  - {columns: [PHOTO], topic: light, text: "Day length: {}"}
  - {columns: [TEXT], topic: soil, text: "Best soil texture: {}", glosses: texture}
  - {columns: [DRA], topic: soil, text: "Best soil drainage: {}", glosses: drainage}
  - {columns: [DEP], topic: soil, text: "Best soil depth: {}", glosses: limits}
  - {columns: [FER], topic: soil, text: "Best soil fertility: {}"}
  - {columns: [TEXTR], topic: soil, text: "Tolerated soil texture: {}", glosses: texture}
  - {columns: [DRAR], topic: soil, text: "Tolerated soil drainage: {}", glosses: drainage}
  - {columns: [SALR], topic: soil, text: "Tolerated soil salinity: {}", glosses: limits}
  - {columns: [CLIZ], topic: temperature, text: "Climate zones: {}"}
  - {columns: [CAT], topic: uses, text: "Grown for: {}"}
  - {columns: [LIFO], topic: description, text: "Life form: {}"}
  - {columns: [LISPA], topic: lifespan, text: "Life span: {}"}
  - {columns: [ABITOL], topic: description, text: "Tolerates: {}"}
  - {columns: [ABISUS], topic: description, text: "Susceptible to: {}"}
  - {columns: [INTRI], topic: description, text: "Risk when introduced: {}"}

# The table's classes in a grower's words. Its own word stays where the two differ.
glosses:
  light:
    very bright: full sun (very bright)
    clear skies: full sun (clear skies)
    cloudy skies: weak sun (cloudy skies)
  texture:
    light: light (sandy)
    medium: medium (loamy)
    heavy: heavy (clay)
    organic: organic (peaty)
    wide: a wide range
  drainage:
    well (dry spells): well drained (with dry spells)
    poorly (saturated >50% of year): poorly drained (waterlogged for over half the year)
    excessive (dry/moderately dry): very free-draining (dry or moderately dry)
  limits:
    deep (>>150 cm): deep (over 150 cm)
    very shallow (<20 cm): very shallow (under 20 cm)
    low (<4 dS/m): low (under 4 dS/m)
    high (>10 dS/m)): high (over 10 dS/m)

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
