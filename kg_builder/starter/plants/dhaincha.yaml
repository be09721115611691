name: dhaincha
kind: crop
category: legume
scientific_name: Sesbania bispinosa
aliases: [daincha, dhencha, jantar, sesbania aculeata]
facts:
  description: Dhaincha is a fast-growing annual legume used as green manure, which tolerates waterlogging and salty or sodic soil.
  seed_rate: 45–50 kg/ha as green manure
  planting_method: To grow dhaincha as green manure, soak 20 kg of seed per acre overnight, broadcast it and irrigate three or four times. Plough it in at 45–55 days, while still soft, just before transplanting paddy.
  uses: A good dhaincha crop adds 15–25 tonnes of green matter and 60–80 kg of nitrogen per hectare, which can replace up to half the urea for the following paddy and lessens iron deficiency.
  planting_time: {text: "In north India, sow dhaincha from late April to mid-May, straight after the wheat harvest, to bury it before paddy.", conditions: [South Asia]}
  origin: Dhaincha is native to tropical Asia and Africa, and is grown mostly in the rice lands of India and Bangladesh.
