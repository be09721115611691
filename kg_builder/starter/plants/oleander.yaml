name: oleander
kind: plant
category: shrub
scientific_name: Nerium oleander
synonyms: [Nerium indicum]
aliases: [nerium, kaner, arali, कनेर, adelfa]
facts:
  description: Oleander is a very poisonous evergreen shrub of warm climates with pink, red or white flowers.
  family: Apocynaceae
  flowering: Oleander flowers from late spring to autumn.
  propagation: Oleander roots from summer cuttings; wear gloves.
  planting_time: Plant oleander in spring or with the rains.
  plant_spacing: 1.5–3 m
  optimal_ph: 6.5–8
  hardiness_zone: 8–11
  height: 2–6 m
  light: Oleander needs full sun.
  water: Established oleander stands drought well.
  soil: Oleander grows in most drained soils, even salty ones.
  pruning:
    - Prune oleander after flowering, wearing gloves, and never burn the cuttings.
    - Prune oleander after flowering or in early spring, removing old stems at the base. Wear gloves, and never burn the prunings or leave them where animals can reach, as all parts and the smoke are poisonous.
  pests: Aphids, scale insects and caterpillars attack oleander.
  diseases: Oleander gets leaf scorch and bacterial gall.
  toxicity: All parts of oleander, fresh or dry, can kill people, pets and livestock; get emergency help if any is eaten.
  origin: Oleander comes from the Mediterranean and southern Asia.
  uses: Oleander is grown as a flowering hedge or tub plant in hot, dry places.
  planting_method:
    - Plant oleander in a hole twice as wide as its root ball, no deeper than it grew in the pot, then water well and mulch.
    - {text: "To grow nerium (arali) for flowers in south India, plant rooted cuttings 2 m apart in June–July, water every 10–15 days and prune and manure yearly. Pick buds daily from about five months. All parts are poisonous, so keep livestock away.", conditions: [South Asia]}
  fertilizer: Oleander needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Oleander is an evergreen shrub that lives for decades.
  symptoms:
    - Oleander normally sheds some yellow older leaves. Widespread yellowing means too much or too little water, or a hungry, root-bound pot. Check for scale and yellow aphids too. Brown, scorched tips that spread branch by branch suggest incurable bacterial leaf scorch. Wear gloves, as it is very poisonous.
    - Oleander leaves that turn brown all over the outside of the bush after a freeze are cold-damaged; overwatering yellows them gradually from the bottom. Wait until spring, then cut back to green wood wearing gloves. The roots usually resprout.
  drought_tolerance: Oleander is drought tolerant once established, and needs watering only in its first season and in long dry spells.
