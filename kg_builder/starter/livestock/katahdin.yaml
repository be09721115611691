name: Katahdin
kind: livestock
category: ruminant
facts:
  description: The Katahdin is an easy-care hair sheep with good resistance to worms.
  origin: The Katahdin was bred in Maine in the United States.
  uses: Katahdins are kept for meat.
  weight: 55–75 kg for ewes
  harvest: Katahdins need no shearing, and lambs are sold at about 5–9 months.
relations:
  is_a: [sheep]
