name: gerbera
kind: plant
category: flower
scientific_name: Gerbera jamesonii
aliases: [gerbera daisy, gerber daisy, barberton daisy, जरबेरा]
facts:
  description: Gerbera is a tender perennial with large, bright daisy flowers, grown in pots and for cutting.
  family: Asteraceae
  planting_method: Plant gerberas with the crown just above the soil, as a buried crown rots.
  plant_spacing: 30–40 cm
  optimal_ph: 5.5–6.5
  height: 0.25–0.6 m
  light: Gerberas like morning sun, with afternoon shade in hot weather.
  water: Water gerberas at the base when the top 2–3 cm of soil is dry.
  frost_tolerance: Gerberas are damaged by frost, so bring them indoors for winter in cold areas.
  pests: Gerberas get whitefly, thrips, leaf miners and mites.
  toxicity: Gerberas are not toxic to dogs or cats.
