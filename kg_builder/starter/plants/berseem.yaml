name: berseem
kind: crop
category: forage
scientific_name: Trifolium alexandrinum
aliases: [egyptian clover, berseem clover, barseem, बरसीम, barsim, barsin, barseam, bersim]
facts:
  description: Berseem is an annual winter clover that gives several cuts of soft green fodder.
  seed_rate: 20–30 kg/ha
  germination_time: 3–7 days
  optimal_ph: {text: 6.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.9–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 16–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 3–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 50–60 days to the first cut
  crop_yield: 60–100 t/ha of green fodder
  height: 0.4–0.8 m
  origin:
    - Berseem comes from the eastern Mediterranean and has long been grown in Egypt.
    - Berseem is mainly grown in Egypt, India and Pakistan.
  uses: Berseem is a main winter fodder for dairy cattle and buffalo.
  varieties:
    - Indian berseems include Mescavi, Wardan, BL 10 and BL 42.
    - {text: "Berseem varieties for north India include BL 10, which gives fodder into June, BL 42, BL 43 and BL 44, stem rot-tolerant HB 1 and HB 2, and quick-growing Mescavi. Wardan, JB 1 and Bundel Berseem 2 suit central India.", conditions: [South Asia]}
  planting_method:
    - Coat berseem seed with Rhizobium and broadcast it into shallow standing water on level beds.
    - For seed treatment of berseem, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - To grow berseem, level the field, flood small beds and broadcast 8–10 kg of inoculated seed per acre into the standing water. Mix in a little mustard or oats for a heavier first cut. Cut at 50–55 days and then every 25–30 days, irrigating after each cut.
    - The seed rate of berseem is 8–10 kg per acre (20–25 kg per hectare), and a little more for early or late sowing. Soak the seed overnight and coat it with the berseem culture on new land.
  planting_time:
    - Sow berseem in early rabi.
    - {text: "The sowing time of berseem in north India is from the last week of September to mid-October, and up to early November in the east and centre. Earlier sowing suffers from heat and itsit weed, and later sowing delays the first cut.", conditions: [South Asia]}
  water:
    - Irrigate berseem every 10–15 days and after each cut.
    - Irrigate berseem lightly within a week of sowing, then every 15–20 days in winter and every 8–10 days in warm weather, and after each cut. Do not let water stand in cold, cloudy spells.
  optimal_rainfall: {text: 450–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1700 mm, credit: FAO EcoCrop}
  frost_tolerance: Berseem stands light frost but is killed below about -6 °C.
  fertilizer:
    - Berseem typically gets 20–25 kg N and 60–80 kg P2O5 per hectare at sowing; go by a soil test.
    - Give berseem 20–25 kg urea and 175–200 kg single superphosphate per acre at sowing, along with rotted manure. Well-nodulated berseem needs no more nitrogen, but if it is mixed with oats or ryegrass, add about 20 kg urea after each cut.
  harvest:
    - Cut berseem 5–7 cm above the ground every 25–35 days, for four to six cuts.
    - {text: "In north India, berseem gives five or six cuts and 300–400 quintals of green fodder per acre; cut 5–7 cm above the ground. For seed, take the last cut in March or early April and keep irrigating until the heads fill.", conditions: [South Asia]}
  toxicity: Too much wet, young berseem can cause bloat, so mix it with dry straw.
  sowing_depth: 0.5–2 cm
  propagation: Berseem is grown from seed.
  lifespan: Berseem is a winter annual.
  companions: Berseem is often sown with a little mustard or oats for a bigger first cut, and rotated with rice or maize.
  symptoms: Slow growth and yellow leaves in berseem come from cold, waterlogging, poor nodulation or lack of phosphorus or manganese. Irrigate lightly, drain low spots and give a light dressing of urea after cutting. If the leaves have grey or pinkish-brown specks on sandy soil, spray manganese sulphate about two weeks after a cut.
  diseases:
    - The main fungal disease of berseem is stem rot, which kills patches under a white mould in cold, wet weather. Cut the crop to let in the sun, irrigate less and drench the patches with carbendazim, following the label, including its waiting time before feeding. Grow berseem in another field next year.
    - Stem and root rot kills berseem in patches in cold, wet weather, often with white mould. Cut the crop to let sun reach the soil, delay irrigation and drench the patches with carbendazim, following the label and its waiting period before feeding. Rotate the field.
  pests: To control hairy caterpillars and other caterpillars in berseem, pick off the leaves carrying egg masses and clustered young larvae, cut the crop promptly and irrigate so that birds can feed. If needed, spray neem or Bt after cutting, following the label. Avoid stronger insecticides on fodder.
  weeds: To keep chicory (kasni) out of berseem, stir the seed in salt water, skim off the floating weed seed and rinse before sowing. Most other weeds disappear after the first cut. Pull and destroy dodder (amarbel) patches before they seed.
  soil: For field preparation for berseem, plough three times, level carefully and divide into small beds. Flood them and broadcast the inoculated seed into shallow standing water.
  drought_tolerance: Berseem is sensitive to drought and needs steady moisture to crop well.
relations:
  is_a: [clover]
