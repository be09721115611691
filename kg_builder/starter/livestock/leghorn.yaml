name: Leghorn
kind: livestock
category: poultry
aliases: [White Leghorn]
facts:
  description:
    - The Leghorn is a light, flighty, heat-tolerant chicken that seldom goes broody.
    - Leghorns start laying white eggs at about 17–20 weeks, eat little and stand heat well. They are flighty and noisy, hardly ever sit, and their big combs get frostbitten.
  origin: The Leghorn comes from Tuscany in Italy.
  uses: Leghorns are kept for white eggs, which they lay on little feed.
  egg_yield: 250–320
  weight: 1.7–2.7 kg
relations:
  is_a: [chicken]
