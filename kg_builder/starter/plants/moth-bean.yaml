name: moth bean
kind: crop
category: legume
scientific_name: Vigna aconitifolia
aliases: [matki, dew bean]
facts:
  description: Moth bean is a low, spreading pulse and one of the most drought-hardy crops of sandy, arid land.
  seed_rate: 10–15 kg/ha
  time_to_harvest: 60–90 days
  planting_method: {text: "To grow moth bean in north-west India, drill it in rows 30–45 cm apart in July after good rain, and weed once at 20–25 days. Early varieties such as RMO 40, RMO 257 and RMO 435 ripen in about 60–67 days and escape drought.", conditions: [South Asia]}
  pests: The main pests of moth bean are jassids and whitefly, which spreads yellow mosaic. Sow an early variety with treated seed, and spray thiamethoxam or dimethoate if they build up, following the label.
  uses: Moth bean is eaten as dal and sprouts and ground for bhujia and papad, and its vines are fodder. Rajasthan grows nearly all of India's crop.
  frost_tolerance: Moth bean is frost tender, so sow or plant it out only after the last frost.
  drought_tolerance: Moth bean is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
