name: celery
kind: crop
category: vegetable
scientific_name: Apium graveolens var. dulce
synonyms: [Apium graveolens]
aliases: [apio, 芹菜]
facts:
  description:
    - Celery is a thirsty, cool-season biennial grown for its crisp leaf stalks.
    - The celery sticks we eat are leaf stalks (petioles), not true stems, and the strings are mostly strands of supporting tissue. Celeriac is a form grown for its swollen base.
    - The part of celery we eat is the leaf stalk, or petiole, and not the true stem. Its strings are strands of supporting tissue and veins.
  family: Apiaceae
  germination_time: 14–21 days
  germination_temperature: 15–21 °C
  plant_spacing: 20–30 cm
  row_spacing: 45–75 cm
  optimal_ph: {text: 5.8–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 4–28 °C, credit: FAO EcoCrop}
  time_to_harvest: 80–120 days from transplanting
  crop_cycle: {text: 80–160 days, credit: FAO EcoCrop}
  height: 0.4–0.6 m
  origin:
    - Celery comes from Mediterranean marshland.
    - California grows most of the celery in the United States, with smaller crops in Arizona, Michigan and Florida.
  uses:
    - Celery stalks and leaves are eaten raw or in soup, and the seed is a spice.
    - Celery is about 95% water, with 14–16 calories per 100 g and some vitamin K and potassium. Eating it does not burn more calories than it supplies.
  planting_method:
    - Sow celery on the surface of damp compost, as it needs light, and transplant at 10–12 weeks.
    - To grow celery in a garden, sow on the surface indoors 10–12 weeks before the last frost, and plant 25 cm apart in rich soil once nights pass 10 °C (50 °F). Never let it dry out. Cut outer stalks as needed.
  propagation:
    - A celery base stood in shallow water will sprout, and can be potted up once it roots.
    - To regrow celery from a shop base, stand the bottom 5 cm in shallow water for a week, then plant it with the new leaves showing. Keep it moist and cool. Expect thin, strongly flavoured stalks and leaves rather than a full head.
  planting_time: Plant celery out once nights stay above 10 °C, as cold makes it bolt.
  light: Celery likes sun, with afternoon shade in heat.
  water: Give celery 40–50 mm of water a week, as dry soil makes it stringy and bitter.
  optimal_rainfall: {text: 1000–1300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2800 mm, credit: FAO EcoCrop}
  soil: Celery needs rich soil that stays moist.
  frost_tolerance:
    - Mature celery stands only light frost.
    - Celery stands light frost, but needs cover in a hard freeze.
  fertilizer:
    - Give celery plenty of compost and a nitrogen feed every three weeks.
    - Celery typically gets 150–220 kg N, 80–100 kg P2O5 and 150–200 kg K2O per hectare; go by a soil test.
  harvest:
    - Cut outer celery stalks from 20 cm long, or take the whole head.
    - Cut outer celery stalks once they are about 20 cm long, or the whole head at 7–8 cm across, before hard frost. Garden celery is naturally greener, thinner and stronger than shop celery.
  pests: The main pests of celery are slugs, aphids and leaf miners.
  diseases: Septoria leaf spot is the main disease of celery.
  varieties: Well-known kinds of celery include Tall Utah, Tango, Golden Self-Blanching and Giant Pascal.
  lifespan: Celery is a biennial that is grown as an annual.
  toxicity: Celery is safe for most people and for dogs and cats, but some people are allergic to it and its sap can blister skin in sunlight.
  crop_yield: 40–70 t/ha
  storage: Celery keeps for two weeks or more wrapped in a fridge.
  companions: Leeks, beans and brassicas are traditional companions for celery; do not follow carrots or parsnips with it.
  weeds: Weed celery by hand or with a shallow hoe while the plants are small, wearing gloves and long sleeves, as the sap can blister skin in sunlight.
  pollination: Celery needs no pollination to give a crop, unless you want seed.
  sowing_depth: 0–0.3 cm, as light helps it to sprout
  symptoms: Thin, stringy, hollow or bitter celery has been too dry, hot or hungry. It needs constantly moist, rich soil and regular feeding. Wrapping the stalks for two weeks before harvest makes them milder.
  drought_tolerance: Celery is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Celery tolerates light shade, though the crop is smaller and later than in full sun.
  temperature: Celery needs a long, cool growing season, about 15–21 °C, and rich soil that never dries out. Its wild ancestor is a marsh plant.
relations:
  companion_of: [leek, cabbage]
