name: hop
kind: crop
category: herb
scientific_name: Humulus lupulus
aliases: [hops, lúpulo, 啤酒花]
facts:
  description:
    - Hop is a hardy perennial climber whose female cones flavour beer.
    - Hops are the papery female flower cones of a tall perennial climber, and give beer its bitterness and aroma.
  family: Cannabaceae
  plant_spacing: 90–150 cm
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–19 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–35 °C, credit: FAO EcoCrop}
  time_to_bearing: 1–3 years
  crop_yield: 1–2.5 t/ha of dry cones
  height: 5–8 m
  hardiness_zone: 4–8
  longevity: 15–25 years
  uses: Hop cones give beer its bitterness and aroma.
  varieties: Well-known hops include Cascade, Centennial, Fuggle and Saaz.
  planting_method:
    - Plant female hop rhizomes about 5 cm deep in spring, and train two or three shoots clockwise up each string.
    - To grow hops in a garden, plant a rhizome in spring in full sun, and train two or three shoots clockwise up strings 4–6 m (13–20 ft) tall. Tips die if they are kinked or wind-burnt, and side shoots take over. Expect a real crop from the second year.
  light: Hops need full sun and long summer days.
  water: Water hops deeply once or twice a week in summer.
  optimal_rainfall: {text: 400–700 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1300 mm, credit: FAO EcoCrop}
  pruning: Cut hops to the ground after they die back in autumn.
  harvest:
    - Pick hop cones in late summer when papery and fragrant, and dry them at once.
    - Hops are harvested in late summer by cutting down the whole bines from their tall trellis. A machine strips off the cones, which are dried in a kiln, or oast, and baled or pelleted.
  pests: The main pests of hops are aphids and spider mites.
  diseases: The main diseases of hops are downy mildew, powdery mildew and verticillium wilt.
  toxicity: Hop cones, fresh or spent, can cause fatal overheating in dogs.
  origin:
    - Hop comes from Europe, western Asia and North America.
    - Most of the world's hop crop is grown in the United States and Germany.
    - Washington's Yakima Valley grows about three-quarters of the hops in the United States, followed by Idaho and Oregon. The Hallertau in Bavaria is Germany's main area.
  planting_time: Plant hop in early spring, from rhizomes or potted plants.
  soil: Hop grows best in deep, fertile, well-drained loam.
  fertilizer: Feed hop with compost in spring and nitrogen while the bines climb, stopping at flowering.
  propagation: Propagate hop from rhizome pieces or soft cuttings of female plants.
  storage: Dry hop cones straight after picking, then seal them airtight and freeze them.
  weeds: Clear perennial weeds before planting hop, then mulch and pull weeds by hand, as deep hoeing harms the roots.
  pollination: Hop is pollinated by wind, but only female plants are needed, as brewers prefer seedless cones.
  frost_tolerance: Hop is frost hardy once established.
  temperature: Hops grow best in a temperate climate between about 35 and 55 degrees of latitude, because they need long summer days to flower well and a cold winter rest.
