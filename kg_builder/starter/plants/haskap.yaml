name: haskap
kind: crop
category: fruit
scientific_name: Lonicera caerulea
aliases: [honeyberry]
facts:
  description: Haskap, or honeyberry, is a very hardy shrub honeysuckle with long blue edible berries that ripen in early summer.
  planting_method: To grow haskaps, plant two compatible varieties 1.2–1.5 m apart in moist soil, in sun or, in hot areas, afternoon shade. They need no acid soil. Net the fruit, and pick when it is purple right through.
  symptoms: Haskaps stop growing by midsummer, and in warm climates their leaves often brown and drop from late summer; elsewhere they fall in autumn. This is normal, and they leaf out very early in spring.
  uses: Haskap, an edible honeysuckle from Siberia and northern Japan, bears long blue berries that are eaten fresh or made into jam and juice.
