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
    - To collect flower and herb seeds, leave some heads on the plant until they are brown and dry and the pods begin to split. Cut them into a paper bag on a dry day, dry for another week, then rub out the seeds and blow off the chaff. Good seed is plump and hard.
  varieties:
    - Save seed from open-pollinated varieties, as F1 hybrids do not come true.
    - Buy seeds from an established seed company or garden centre that gives the variety name and packing date; seed swaps and seed libraries are cheap sources too. Avoid marketplace listings of rainbow roses, blue strawberries and other impossible colours, which are scams, and seeds posted from abroad without plant health papers.
    - Heirloom and other open-pollinated seeds give plants like their parents, so you can save them. F1 hybrids are crosses bred for vigour and disease resistance, and their saved seed grows but varies. Hybrids are not genetically modified.
  pollination:
    - Beans, peas, lettuce and tomatoes are the easiest for seed saving, while squash, maize and brassicas cross unless isolated.
    - To crossbreed two plants of the same species, remove the anthers from an unopened flower, brush its stigma with pollen from the other parent, then bag and label it and save the seed. The cross is easy; selecting a stable new variety takes six or more generations.
  storage:
    - Store dry seed in a labelled, airtight jar somewhere cool and dark, such as a fridge.
    - Keep seeds in paper envelopes labelled with the name and date, inside an airtight box or jar with a sachet of silica gel. Store it somewhere cool and dark, not in a shed or greenhouse, and let a jar from the fridge warm up before opening. Package seeds only when fully dry.
    - Seeds can be frozen for long storage if they are thoroughly dry and sealed in an airtight jar. Let the jar reach room temperature before opening. Do not freeze or dry out acorns, chestnuts, citrus or most tropical seeds.
    - Seed packets that have got wet should be sown at once, as seeds that swell and dry again often die. Seeds left in a hot car or shed lose vigour but may still grow, so test a few first.
  lifespan:
    - Onion and parsnip seed keeps for about 1 year, beans and peas for 3, and tomato and cucumber for 4–5.
    - Test old seed by counting how many out of ten sprout on damp paper.
    - Seeds do not expire on the packet date; fewer simply sprout each year. Kept cool and dry, most vegetable and flower seeds are good for 2–5 years, so old seeds are worth sowing more thickly. Try ten on damp paper towel, and buy fresh if fewer than five sprout.
  propagation: Dried beans, lentils, coriander, mustard and raw sunflower or pumpkin seeds from a grocery shop will often grow. Test ten on damp paper first. Roasted, split or polished seeds, such as white rice, will not.
