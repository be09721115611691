name: Khaki Campbell
kind: livestock
category: poultry
facts:
  description: The Khaki Campbell is a light, active, brown duck that seldom goes broody.
  origin: The Khaki Campbell was bred in England.
  uses: Khaki Campbells are kept for eggs.
  egg_yield: 250–320
  weight: 1.8–2.5 kg
  housing: To keep Khaki Campbells for eggs, give layer feed, water to dip their heads in and a dry night house. They start laying at about five months, need no pond or drake and rarely sit.
relations:
  is_a: [duck]
