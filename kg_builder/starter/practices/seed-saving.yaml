name: seed saving
kind: practice
category: post-harvest
aliases: [saving seeds, seed storage, storing seeds]
facts:
  description: Seed saving is collecting seed from your own plants to sow again.
  uses: Saving seed cuts costs and keeps local and heirloom varieties going.
  harvest:
    - Save seed from fully ripe fruit or dry pods on the healthiest plants, clean it and dry it in the shade for 1–2 weeks.
    - Ferment tomato seed in its pulp for 2–3 days, then rinse and dry it.
  varieties: Save seed from open-pollinated varieties, as F1 hybrids do not come true.
  pollination: Beans, peas, lettuce and tomatoes are the easiest for seed saving, while squash, maize and brassicas cross unless isolated.
  storage: Store dry seed in a labelled, airtight jar somewhere cool and dark, such as a fridge.
  lifespan:
    - Onion and parsnip seed keeps for about 1 year, beans and peas for 3, and tomato and cucumber for 4–5.
    - Test old seed by counting how many out of ten sprout on damp paper.
