name: cumin
kind: crop
category: spice
scientific_name: Cuminum cyminum
aliases: [jeera, jira, zeera, जीरा, comino, 孜然]
facts:
  description:
    - Cumin is a small annual of cool, dry seasons, grown for its aromatic seed.
    - Cumin seeds are really the small, ridged, dried fruits of a low annual herb in the carrot family. Cumin is not the same as caraway or black cumin (nigella).
  family: Apiaceae
  sowing_depth: 1–1.5 cm
  seed_rate: 10–15 kg/ha
  germination_time: 8–18 days
  plant_spacing: 5–10 cm
  row_spacing: 22–30 cm
  optimal_ph: 6.8–8.3
  optimal_temperature: {text: 17–26 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 9–30 °C, credit: FAO EcoCrop}
  time_to_harvest: 100–120 days
  crop_cycle: {text: 60–110 days, credit: FAO EcoCrop}
  crop_yield: 0.5–1 t/ha
  height: 0.2–0.5 m
  origin:
    - Cumin comes from western Asia and the eastern Mediterranean.
    - Most of the world's cumin crop is grown in India.
    - Gujarat and Rajasthan grow nearly all of India's cumin (jeera), and Unjha in Gujarat is the main market.
  uses: Cumin seed is used whole or ground as a spice.
  varieties: Indian cumins include the wilt-tolerant GC 4, RZ 19 and RZ 209.
  planting_method:
    - Sow cumin shallowly in fine soil, water lightly at once and again about a week later.
    - For seed treatment of cumin, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - {text: "To grow cumin (jeera) in western India, sow 12–15 kg/ha of GC-4 or RZ-209 shallowly in mid to late November. The crop needs about 30:20 kg/ha of N and P2O5, four or five light irrigations and two weedings. Harvest at 100–120 days.", conditions: [South Asia]}
  planting_time: Sow cumin in rabi, once the weather has turned cool.
  water:
    - Give cumin four to six light irrigations and none while it ripens, as damp brings blight.
    - Irrigate cumin lightly at sowing and again after 8–10 days to bring it up, then two or three more times about three to four weeks apart. Avoid watering in cloudy weather or as seed ripens.
  optimal_rainfall: {text: 1200–1800 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 800–2700 mm, credit: FAO EcoCrop}
  soil: Cumin likes well-drained sandy loam.
  frost_tolerance: Frost damages cumin at flowering and seed set.
  fertilizer: Cumin typically gets 30 kg N and 20 kg P2O5 per hectare; go by a soil test.
  harvest: Pull cumin when the plants turn yellow-brown, then dry and thresh them.
  pests:
    - The main pests of cumin are aphids and thrips.
    - For aphids and thrips in cumin, hang yellow traps and spray neem early, or thiamethoxam before flowering if they build up, following the label. Residues get export lots rejected, so avoid late sprays.
  diseases:
    - The main diseases of cumin are wilt, alternaria blight and powdery mildew.
    - For wilt in cumin, rotate for three years, treat seed with Trichoderma and grow a tolerant variety. In cloudy, humid weather hold back irrigation and spray mancozeb or difenoconazole for blight, and sulphur for powdery mildew, following the label.
  propagation: Cumin is grown from seed.
  light: Cumin needs full sun.
  lifespan: Cumin is an annual.
  toxicity: Cumin seed is safe for people in food amounts.
  storage: Dry cumin seed well and keep it whole in airtight containers, away from light.
  companions: Rotate cumin with pearl millet, cluster bean or wheat, leaving three years between cumin crops to limit wilt.
  weeds: Weed cumin about 30 and 60 days after sowing.
  pollination: Cumin is pollinated by bees and other insects.
  temperature: Cumin needs a cool, dry, sunny climate, about 15–25 °C, and sandy loam. Cloud, rain or high humidity at flowering brings blight.
