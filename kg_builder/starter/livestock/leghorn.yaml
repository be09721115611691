name: Leghorn
kind: livestock
category: poultry
aliases: [White Leghorn]
facts:
  description: The Leghorn is a light, flighty, heat-tolerant chicken that seldom goes broody.
  origin: The Leghorn comes from Tuscany in Italy.
  uses: Leghorns are kept for white eggs, which they lay on little feed.
  egg_yield: 250–320
  weight: 1.7–2.7 kg
relations:
  is_a: [chicken]
