name: rhododendron
kind: plant
category: shrub
scientific_name: Rhododendron
aliases: [rhodie, rhody, buransh, rododendro]
facts:
  description: Rhododendrons are shallow-rooted, acid-loving shrubs with showy flower clusters.
  family: Ericaceae
  flowering: Most rhododendrons flower in spring or early summer.
  planting_method:
    - Plant rhododendrons shallowly, with the root ball loosened and slightly above the soil, and mulch with bark.
    - To grow rhododendrons, plant them shallowly in acid, well-drained, humus-rich soil in dappled shade, out of wind. Mulch with bark, water in dry spells and use an ericaceous feed after flowering. Compact kinds do well in a wide pot of ericaceous compost, watered with rainwater.
  propagation: Rhododendrons are grown from layers or semi-ripe cuttings.
  planting_time: Plant rhododendrons in autumn or early spring.
  plant_spacing: 1–2.5 m
  optimal_ph: 4.5–6
  hardiness_zone: 4–8 depending on variety
  height: 0.5–6 m
  light: Rhododendrons like dappled shade and shelter from wind.
  water: Keep rhododendrons moist but not soggy, using rainwater where tap water is hard.
  soil: Rhododendrons need acid, humus-rich, well-drained soil and turn yellow on lime.
  fertilizer: Feed rhododendrons lightly in spring with a fertiliser for acid-loving plants.
  pruning:
    - Prune and deadhead rhododendrons straight after flowering.
    - To rejuvenate leggy rhododendrons and azaleas, cut a third of the old stems back to 30–60 cm (1–2 ft) each year in early spring; most sprout from bare wood, though you lose some flowers. Do light shaping and deadheading straight after blooming.
  pests:
    - Vine weevil, lace bugs and scale insects attack rhododendrons.
    - Pale, stippled rhododendron leaves with black spots beneath have lace bugs, and notched edges are from vine weevils. Use insecticidal soap under the leaves for lace bugs, and nematodes in the soil for weevil grubs, following the label.
  diseases: Rhododendrons get Phytophthora root rot, dieback, leaf spots and bud blast.
  toxicity: All parts of rhododendrons are poisonous to people, pets and livestock, and a little can kill sheep and goats.
  transplanting:
    - Move rhododendrons in autumn or early spring with a wide, shallow root ball.
    - Rhododendrons and azaleas move well even when large, as their roots are shallow and fibrous. In early autumn or early spring, lift a wide, flat root ball, replant it slightly high, mulch and water through the next two summers.
  origin: Rhododendron comes from Asia, above all the Himalaya and south-west China, with some species in North America and Europe.
  uses: Rhododendron is grown for its spring flowers in woodland gardens and shady borders.
  varieties: Well-known kinds of rhododendron include PJM, Nova Zembla, Cunningham's White and the compact yakushimanum hybrids.
  lifespan: Rhododendron is a perennial shrub that can live for 50 years or more.
  symptoms:
    - Brown spots on rhododendron leaves are usually fungal leaf spot, while brown edges or centres are winter burn, sun or drought. Neither is fatal. Pick off the worst leaves, clear fallen ones, mulch and water at the base in dry weather. Cut any wilting, dying branch back to clean wood.
    - Rhododendron leaves that are yellow with green veins are short of iron, because the soil is too alkaline or wet. Test the pH, aiming for 4.5–6, apply chelated iron and sulphur, and mulch with pine bark. Old inner leaves yellowing and dropping is normal.
    - Rhododendron leaves droop and roll in freezing weather and recover when it thaws. In mild weather, drooping means a dry root ball or, if the soil is wet, Phytophthora root rot. Soak a dry plant. One that is brown under the bark throughout is dead; improve the drainage before replanting.
    - Rhododendron buds that turn brown and never open were killed by frost or, if they are covered in tiny black bristles, by bud blast fungus. Pick them off. Brown felt under the leaves is natural on some kinds.
  drought_tolerance: Rhododendron is sensitive to drought, so keep its soil moist in dry weather.
  shade_tolerance: Rhododendron tolerates shade, and suits a spot that gets only a few hours of sun.
