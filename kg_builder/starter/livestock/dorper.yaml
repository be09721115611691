name: Dorper
kind: livestock
category: ruminant
facts:
  description: The Dorper is a white, often black-headed sheep of dry country that sheds its coat.
  origin: The Dorper was bred in South Africa from the Dorset Horn and Blackhead Persian.
  uses: Dorpers are kept for meat and skins.
  weight: 60–90 kg for ewes
  harvest: Dorpers usually need no shearing, and lambs reach about 36 kg at 3.5–4 months.
  yield: Dorper sheep are kept for meat and give no usable fleece; a lamb's carcass is about half its live weight.
  milk_yield: 1–2.5 L at peak, suckled by the lambs, as this breed is not normally milked
  reproduction: Dorper ewes breed all year and can lamb every eight months. Well-fed lambs reach about 35 kg at four months. The breed suits dry country and is prone to worms in wet areas.
relations:
  is_a: [sheep]
