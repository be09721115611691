name: passion fruit
kind: crop
category: fruit
scientific_name: Passiflora edulis
aliases: [passionfruit, maracuyá, 百香果]
facts:
  description:
    - Passion fruit is a vigorous South American vine with aromatic purple or yellow fruit.
    - Passion fruit grows on a vine, and the seeds are eaten with the pulp. Missionaries named its flower after the Passion of Christ.
  family: Passifloraceae
  planting_method:
    - Grow passion fruit on a strong trellis about 2 m high.
    - {text: "To grow passion fruit in India, plant seedlings or cuttings at 3 × 2 m with the monsoon and train them on a two-wire trellis. Purple kinds and the hybrid Kaveri suit the hills, yellow kinds the lowlands. Prune fruited laterals after harvest; cropping starts in about ten months.", conditions: [South Asia]}
  propagation: Passion fruit is grown from fresh seed, cuttings or grafts.
  planting_time: Plant passion fruit in spring or with the rains.
  plant_spacing: 2–4 m
  optimal_ph: {text: 6–8, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 18–34 °C, credit: FAO EcoCrop}
  hardiness_zone: 9–11
  time_to_bearing: 1–1.5 years
  longevity: 3–7 years
  crop_yield: 10–25 t/ha
  light: Passion fruit needs full sun.
  water: Keep passion fruit evenly moist while it fruits.
  optimal_rainfall: {text: 900–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 600–2500 mm, credit: FAO EcoCrop}
  soil: Passion fruit needs rich, well-drained soil.
  pruning: Shorten passion fruit side shoots after harvest, as it fruits on new growth.
  harvest:
    - Gather passion fruit when it colours fully or drops.
    - Passion fruit is ripe when it colours fully and drops, about 70–80 days after flowering. Gather it from the ground; slightly wrinkled fruit is sweetest. Do not eat green ones.
  diseases:
    - Passion fruit gets fusarium wilt, brown spot and woodiness virus.
    - For collar rot and wilt in passion fruit, plant on mounds, avoid wounding the stem and use vines grafted on yellow passion fruit. Spray mancozeb or copper for brown spot, following the label. Remove vines with hard, misshapen fruit, which have a virus.
  pollination: Purple passion fruit is mostly self-fertile, while yellow kinds need cross-pollination by large bees or by hand.
  origin:
    - Passion fruit comes from southern Brazil, Paraguay and northern Argentina.
    - The largest producer of passion fruit today is Brazil.
  uses:
    - Passion fruit is grown for its aromatic pulp and juice.
    - Passion fruit pulp with its seeds has about 97 calories and 10 g of fibre per 100 g, with vitamins A and C. A slightly wrinkled skin means that it is ripe.
  varieties: Well-known kinds of passion fruit include purple and yellow types and hybrids such as Kaveri.
  fertilizer: Feed passion fruit with compost and a balanced fertiliser in spring and after fruiting, as too much nitrogen gives leaves instead of fruit.
  size: Passion fruit vines climb for 5–10 m.
  pests: The main pests of passion fruit are fruit flies, aphids, scale insects and mites.
  toxicity: Ripe passion fruit pulp is safe to eat, but the leaves and unripe fruit can release cyanide and harm people and animals.
  storage: Passion fruit keeps for about a week at room temperature, and two to four weeks at 7–10 °C.
  weeds: Clear perennial weeds before planting passion fruit, then mulch and pull weeds by hand, as deep hoeing harms the roots.
  symptoms: A passion fruit vine with flowers but no fruit usually lacks pollination or a second plant, or is an ornamental kind. Brush pollen on to the three stigmas the day that a flower opens. All leaf and no flower means shade, youth or too much nitrogen.
  frost_tolerance: Passion fruit is frost tender, so protect it or bring it under cover where winters freeze.
  temperature: Passion fruit needs a frost-free climate. The purple kind suits the subtropics and tropical highlands, and the yellow kind hot lowlands.
