name: makrut lime
kind: crop
category: fruit
scientific_name: Citrus hystrix
aliases: [kaffir lime, thai lime]
facts:
  description: The makrut lime is a small, thorny citrus with double leaves and knobbly fruit.
  uses: Makrut lime leaves and zest flavour South-East Asian cooking.
  harvest: Pick mature, dark green makrut lime leaves at any time.
  hardiness_zone: 10–12
  origin: Makrut lime comes from tropical South-East Asia.
  height: 2–8 m, and much less in a pot
  toxicity: Makrut lime leaves and zest are safe in cooking, but the peel oil can blister skin in sunlight and upset dogs and cats.
  propagation: Makrut (kaffir) lime cuttings can take three to six months to root and need steady warmth. One that is still green is worth keeping. Reddish bumps that rub off are scale insects or surface mould, not canker, so wipe them away and air the cover.
  container: Grow a makrut lime in a sunny pot of gritty mix above 10 °C (50 °F), with citrus feed. Its double, hourglass-shaped leaves and thorns are normal. Pick mature leaves sparingly until it is bushy; they freeze well.
relations:
  is_a: [citrus]
