name: direct-seeded rice
kind: practice
category: planting
aliases: [DSR, direct seeding of rice]
facts:
  description: Direct-seeded rice is sown straight into the field instead of being transplanted.
  uses: Direct seeding saves labour and water, and the rice matures about 7–10 days sooner.
  planting_method: Drill about 20–25 kg of rice seed per hectare, 2–4 cm deep, in rows 20 cm apart on level, moist, medium or heavy soil.
  weeds: Weeds are the main risk in direct-seeded rice, so use a stale seedbed and control them through the first six weeks.
