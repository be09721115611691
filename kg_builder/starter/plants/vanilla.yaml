name: vanilla
kind: crop
category: spice
scientific_name: Vanilla planifolia
synonyms: [Vanilla fragrans]
aliases: [vanilla orchid, vanilla bean, vainilla]
facts:
  description:
    - Vanilla is a climbing tropical orchid grown for its fragrant cured pods.
    - Vanilla is the cured seed pod of a climbing orchid from Mexico. Each flower opens for one day and is pollinated by hand, and the pod takes about nine months to ripen.
    - Vanilla comes from the cured seed pods of a climbing orchid native to Mexico, now grown mostly in Madagascar. The spice is costly because each flower opens for one day and must be pollinated by hand.
  family: Orchidaceae
  plant_spacing: 150–200 cm
  row_spacing: 250–300 cm
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 21–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–33 °C, credit: FAO EcoCrop}
  time_to_bearing: 3–4 years
  time_to_harvest: 7–9 months from pollination
  longevity: 10–15 years in production
  origin:
    - Vanilla comes from Mexico and Central America.
    - Most of the world's vanilla crop is grown in Madagascar and Indonesia.
  uses:
    - Cured vanilla pods flavour sweets, ice cream and drinks.
    - Vanilla extract is made by steeping cured pods in alcohol and water. Imitation vanilla is synthetic vanillin, which supplies most of the world's vanilla flavouring.
  planting_method:
    - Plant vanilla cuttings about 1 m long in leaf mulch beside a support, and loop the vines within reach.
    - To grow vanilla, plant 1 m cuttings against Gliricidia supports at about 2 × 1.5 m in half shade, and mulch heavily. Loop the vines at head height. From the third year hand-pollinate each flower on the morning it opens, and pick beans eight to nine months later.
  light: Vanilla needs about half shade.
  water: Vanilla needs humid air and moist mulch, with a drier spell to bring on flowers.
  optimal_rainfall: {text: 2000–2500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 1500–3000 mm, credit: FAO EcoCrop}
  frost_tolerance: Vanilla is killed by frost.
  pollination: Hand-pollinate each vanilla flower on the morning that it opens, as it lasts only a day.
  harvest:
    - Pick vanilla pods when their tips turn yellow, then scald, sweat and slowly dry them.
    - To cure vanilla, dip mature beans in water at about 65 °C for three minutes, then sun them briefly and sweat them in blankets daily for a week or so. Dry them slowly in shade for a month and condition in closed boxes for three months.
  diseases:
    - Fusarium root and stem rot is the main disease of vanilla.
    - For stem and root rot in vanilla, reduce shade and watering, keep mulch off the stem, cut out rotten parts and apply Trichoderma. Spray Bordeaux mixture before the monsoon, following the label.
  planting_time: Plant vanilla in the rainy season, once the heaviest rain has passed.
  soil: Vanilla grows best in a loose, well-drained layer of leaf mould and mulch.
  fertilizer: Feed vanilla mainly with a thick mulch of leaves and compost, renewed two or three times a year.
  size: Vanilla vines can climb over 10 m, but are looped down to about 1.5–2 m for hand pollination.
  propagation: Propagate vanilla from stem cuttings about a metre long.
  storage: Keep cured vanilla pods airtight in a cool, dark place, not in a fridge.
  companions: Vanilla is trained up living supports such as Gliricidia, often under coconut or areca.
  weeds: Weed vanilla by hand only, as its roots lie at the surface.
  container: A vanilla orchid can be grown indoors in bark mix with a moss pole, bright filtered light, high humidity and 18–30 °C (65–86 °F). It seldom flowers until three to five years old and about 3 m long, and each one-day flower must be hand-pollinated to make a pod.
  temperature: Vanilla needs a hot, humid tropical climate, about 21–32 °C, with 1,500–3,000 mm of rain, half shade and a support to climb.
  reproduction: Vanilla is reproduced from stem cuttings. Its natural pollinators are tropical American bees, so elsewhere each flower is pollinated by hand, by a method that Edmond Albius devised on Réunion in 1841.
  shade_tolerance: Vanilla needs about half shade, from trees or netting, as full sun scorches the vines.
