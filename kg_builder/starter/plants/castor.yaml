name: castor
kind: crop
category: oilseed
scientific_name: Ricinus communis
aliases: [castor bean, castor oil plant, arandi, erandi, अरंडी, ricino, 蓖麻]
facts:
  description: Castor is a tall, drought-hardy plant with hand-shaped leaves, grown for the oil in its poisonous seeds.
  optimal_rainfall: {text: 600–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–2000 mm, credit: FAO EcoCrop}
  family: Euphorbiaceae
  sowing_depth: 5–8 cm
  seed_rate: 5–12 kg/ha
  germination_time: 7–21 days
  plant_spacing: 45–90 cm
  row_spacing: 90–150 cm
  optimal_ph: {text: 5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 15–39 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–120 days to the first picking
  crop_yield: 1–3 t/ha
  height: 1–4 m
  origin:
    - Castor comes from north-eastern Africa.
    - Most of the world's castor crop is grown in India.
  uses: Castor oil goes into lubricants, paints and medicines, and the leaves feed eri silkworms.
  varieties: Indian castor hybrids include GCH 4, GCH 7 and DCH 519.
  planting_method:
    - Dibble castor seed directly into warm, moist, well-drained soil.
    - For seed treatment of castor, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
  planting_time: Sow castor in the monsoon, or after the last frost.
  frost_tolerance: Castor is killed by frost.
  fertilizer: Castor typically gets 40–120 kg N and 25–50 kg P2O5 per hectare, more when irrigated; go by a soil test.
  harvest: Cut castor spikes as their capsules begin to dry, in several pickings a month apart.
  pests: The main pests of castor are semilooper, capsule borer, tobacco caterpillar and leafhoppers.
  diseases: The main diseases of castor are wilt, grey mould and root rot.
  toxicity: Castor seeds contain ricin, and a few chewed seeds can kill a person, pet or farm animal; get emergency help at once.
  propagation: Castor is grown from seed.
  light: Castor needs full sun.
  water: Castor is mostly rain-fed, but yields more if watered in dry spells while the spikes form; it cannot stand waterlogging.
  soil: Castor grows best in well-drained sandy loam.
  lifespan: Castor is a tender perennial that is usually grown as an annual.
  storage: Dry castor seed well and store it labelled and locked away from children, animals and food, as it is deadly if eaten.
  companions: Castor is often intercropped with peanut, pigeon pea or cluster bean, and rotated with cereals.
  weeds: Weed castor about three weeks after sowing, and again two to three weeks later.
  pollination: Castor is mainly cross-pollinated by wind.
