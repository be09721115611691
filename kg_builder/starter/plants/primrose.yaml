name: primrose
kind: plant
category: flower
scientific_name: Primula
aliases: [primula, polyanthus]
facts:
  description: Primroses are spring perennials for cool, moist part shade. Potted ones last a few weeks in a cool room and can then be planted outside.
  symptoms: Potted primroses yellow and collapse in warm rooms or soggy soil. Keep them at 10–15 °C and just moist, then plant them out in damp shade. Dying back in summer heat is normal. Sudden wilting may be vine weevil grubs.
  frost_tolerance: Primrose is frost hardy once established.
  drought_tolerance: Primrose is sensitive to drought, so keep its soil moist in dry weather.
  shade_tolerance: Primrose tolerates shade, and suits a spot that gets only a few hours of sun.
