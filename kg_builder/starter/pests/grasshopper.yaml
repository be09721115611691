name: grasshopper
kind: pest
category: insect
aliases: [grass hopper, tidda, टिड्डा, saltamontes, chapulín]
hosts: [maize, rice, wheat, sorghum, millet, alfalfa, bean, lettuce, sugarcane, cotton, teff]
facts:
  description:
    - Grasshoppers are jumping insects that chew leaves and are worst in hot, dry years.
    - Locusts are grasshoppers that change colour and behaviour when crowded and form migrating swarms. Crickets differ from both in having very long antennae and being active at night.
  symptoms:
    - Leaves have large, ragged bites from the edges inwards.
    - Green or brown insects with big hind legs jump or fly when disturbed.
    - Damage starts beside dry grass or field margins.
    - Seedlings and outer rows are chewed to the midrib by day in hot, dry weather.
  prevention: Cultivate egg-laying ground after harvest and cover valued plants with strong mesh.
  treatment:
    - Catch grasshoppers in the cool of the morning, or treat the young along field edges with a locally approved insecticide, following its label.
    - To control grasshoppers in paddy, scrape the bunds and plough after harvest to destroy the eggs, net the hoppers in the early morning and put up bird perches. If a tenth of the leaf area is eaten, treat the bunds and field edges with neem, malathion or lambda-cyhalothrin, following the label.
    - To control grasshoppers (tidda, phadka) in maize, bajra and sorghum, scrape the bunds in summer and treat the young, wingless hoppers on the field edges with neem or an insecticide labelled for the crop, following the label. Do not feed sprayed fodder until the label allows.
  life_cycle:
    - Females lay pods of eggs in the soil.
    - The eggs hatch into wingless nymphs with warmth or rain.
    - The nymphs moult five or six times and become adults.
  cause: Grasshoppers hatch in undisturbed grassy ground, build up in warm, dry years and move onto crops as the grass dries.
relations:
  controlled_by: [row cover, tillage, integrated pest management]
