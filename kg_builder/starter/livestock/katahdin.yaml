name: Katahdin
kind: livestock
category: ruminant
facts:
  description: The Katahdin is an easy-care hair sheep with good resistance to worms.
  origin: The Katahdin was bred in Maine in the United States.
  uses: Katahdins are kept for meat.
  weight: 55–75 kg for ewes
  harvest: Katahdins need no shearing, and lambs are sold at about 5–9 months.
  yield: Katahdin sheep are kept for meat and give no usable fleece; a lamb's carcass is about half its live weight.
  milk_yield: 1–2.5 L at peak, suckled by the lambs, as this breed is not normally milked
relations:
  is_a: [sheep]
