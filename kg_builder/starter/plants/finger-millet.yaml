name: finger millet
kind: crop
category: cereal
scientific_name: Eleusine coracana
aliases: [ragi, mandua, madua, nachni, रागी, rapoko, rukweza, zviyo, uphoko, wimbi, ulezi, mawere]
facts:
  description:
    - Finger millet is a tufted cereal with finger-like heads of tiny, calcium-rich grain.
    - Finger millet (ragi) is named for its seed head, a cluster of spikes like the fingers of a hand. The part eaten is the tiny, reddish-brown grain.
  optimal_rainfall: {text: 500–1100 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–4300 mm, credit: FAO EcoCrop}
  seed_rate:
    - 8–10 kg/ha when drilled
    - 4–5 kg/ha when transplanted
  plant_spacing: 8–12 cm
  row_spacing: 22–30 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.2, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 95–135 days
  crop_cycle: {text: 75–180 days, credit: FAO EcoCrop}
  crop_yield: 1.5–4 t/ha
  height: 0.6–1.2 m
  origin:
    - Finger millet comes from the highlands of East Africa.
    - Most of the world's finger millet crop is grown in India and East Africa.
    - Karnataka is the largest producer of ragi (finger millet) in India, growing more than half the crop. Tamil Nadu and Uttarakhand are other main states.
  varieties:
    - Indian finger millets include GPU 28, GPU 67, ML 365 and Indaf 9.
    - {text: "Ragi varieties for India include GPU 28, GPU 67, ML 365, MR 6 and KMR 204 in Karnataka, CO 15 in Tamil Nadu, Phule Nachani in Maharashtra and VL Mandua 352 in the hills.", conditions: [South Asia]}
  planting_method:
    - Drill finger millet shallowly, or transplant seedlings three to four weeks old.
    - For seed treatment of finger millet, dress clean, healthy seed with a locally approved Trichoderma product or fungicide, following its label, and dry it in shade before sowing.
    - To grow ragi, drill 4 kg of seed per acre in rows 25–30 cm apart, or raise 2 kg in a nursery and transplant at 21–25 days, 10 cm apart. Weed at 20 and 40 days, and cut the ears when they turn brown, at 100–120 days.
    - "Transplanting is better than dibbling for irrigated finger millet: seedlings 18–25 days old give an even stand, fewer weeds and more grain. On rainfed land with uncertain rain, dibbling or line sowing is safer and cheaper."
    - {text: "To grow finger millet (rapoko or wimbi) in Africa, mix 4–6 kg of seed a hectare with sand and drill it 1–2 cm deep in rows 30–45 cm apart on a fine seedbed. Thin to 10 cm and weed early. Cut the heads when brown, at about four months.", conditions: [Africa]}
  fertilizer:
    - Finger millet typically gets 40–60 kg N, 20–40 kg P2O5 and 20–30 kg K2O per hectare; go by a soil test.
    - Rainfed ragi needs about 40–50 kg N, 20–40 kg P2O5 and 20–25 kg K2O per hectare, and irrigated ragi up to double. Give manure, phosphorus, potash and half the nitrogen at sowing, and the rest after weeding at 25–30 days.
    - {text: "Give finger millet fine manure or about 100–150 kg a hectare of compound fertiliser at sowing, and 50–100 kg of AN or CAN after the first weeding. Too much nitrogen brings blast and lodging.", conditions: [Africa]}
  pests:
    - The main pests of finger millet are pink stem borer, aphids and earhead caterpillars.
    - For pest control in ragi, pull out dead hearts caused by pink stem borer and clear grassy weeds. Spray neem or chlorantraniliprole for borers and ear caterpillars only if damage is spreading, following the label.
  diseases:
    - Blast is the main disease of finger millet.
    - To control blast in ragi, which spots the leaves and blackens the neck and fingers, grow a resistant variety and treat the seed with Pseudomonas or carbendazim. Spray tricyclazole or carbendazim at first spots and again at flowering, following the label.
    - {text: "Blast is the main disease of finger millet in Africa, spotting leaves and killing the neck or fingers. Sow clean seed of a resistant variety early, in thinned rows, and rotate with legumes.", conditions: [Africa]}
  propagation: Finger millet is grown from seed.
  toxicity: Finger millet grain is safe to eat and has no gluten, but droughted or heavily fertilised green fodder can poison cattle.
  pollination: Finger millet is mainly self-pollinating.
  planting_time: {text: "In India, sow rainfed ragi from June to early August, with long-duration varieties first. In the south, irrigated ragi is also sown in September–October and January–February.", conditions: [South Asia]}
  weeds: For weed control in ragi, hoe between the rows at about 15 and 30 days and hand-weed once. Broadleaf weeds can be sprayed with 2,4-D at three to four weeks, following the label.
  water: Irrigated ragi needs water every 8–10 days on light soil and about every 15 on heavy soil. Tillering, flowering and grain filling are the stages that suffer most from drought.
  symptoms: Ragi with eye-shaped leaf spots or blackened necks has blast, and needs tricyclazole or carbendazim, following the label. Even yellowing means lack of nitrogen, and wilting with ants at the base points to root aphids.
  yield: {text: "In India, ragi yields about 6–10 quintals of grain per acre when rainfed and 14–18 with irrigation.", conditions: [South Asia]}
  storage: {text: "Well-dried finger millet keeps for several years without chemicals, because the grain is too small for weevils. Store it on the head or in bags, dry and safe from rats.", conditions: [Africa]}
  soil: For main field preparation for ragi, plough two or three times to a fine tilth and mix in about 10–12 tonnes of farmyard manure per hectare. Level into small beds with channels, and add the basal fertiliser before planting.
  companions: Intercrop ragi with pigeon pea in eight rows to two, or with field bean or black gram. The pulse adds income and protects against a poor monsoon.
  frost_tolerance: Finger millet is frost tender, so sow or plant it out only after the last frost.
  drought_tolerance: Finger millet is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
  shade_tolerance: Finger millet does not tolerate shade, so grow it on open ground clear of trees.
  uses: Ragi (finger millet) is the cereal richest in calcium, with about 350 mg per 100 g. Ragi is also gluten-free and high in fibre.
  temperature: Finger millet (ragi) suits a warm climate of about 20–30 °C with 500–1,000 mm of rain, on red or sandy loam, and grows in hills to over 2,000 m.
relations:
  is_a: [millet]
