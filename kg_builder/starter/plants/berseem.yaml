name: berseem
kind: crop
category: forage
scientific_name: Trifolium alexandrinum
aliases: [egyptian clover, berseem clover, barseem, बरसीम]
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
  varieties: Indian berseems include Mescavi, Wardan, BL 10 and BL 42.
  planting_method:
    - Coat berseem seed with Rhizobium and broadcast it into shallow standing water on level beds.
    - For seed treatment of berseem, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
  planting_time: Sow berseem in early rabi.
  water: Irrigate berseem every 10–15 days and after each cut.
  optimal_rainfall: {text: 450–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1700 mm, credit: FAO EcoCrop}
  frost_tolerance: Berseem stands light frost but is killed below about -6 °C.
  fertilizer: Berseem typically gets 20–25 kg N and 60–80 kg P2O5 per hectare at sowing; go by a soil test.
  harvest: Cut berseem 5–7 cm above the ground every 25–35 days, for four to six cuts.
  toxicity: Too much wet, young berseem can cause bloat, so mix it with dry straw.
  sowing_depth: 0.5–2 cm
  propagation: Berseem is grown from seed.
  lifespan: Berseem is a winter annual.
  companions: Berseem is often sown with a little mustard or oats for a bigger first cut, and rotated with rice or maize.
relations:
  is_a: [clover]
