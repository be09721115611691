name: turnip
kind: crop
category: root
scientific_name: Brassica rapa subsp. rapa
synonyms: [Brassica rapa]
aliases: [shalgam, shaljam, शलजम, nabo]
facts:
  description:
    - Turnip is a quick, cool-season crop with a round, white-fleshed root and edible leaves.
    - A turnip is a white-fleshed swollen root of the cabbage family. The larger, yellow-fleshed swede or rutabaga is a cross between turnip and cabbage.
    - A turnip is small, white-fleshed and ready in about two months, with hairy green leaves. A rutabaga or swede is larger, yellow-fleshed and sweeter, takes three or four months, and has smooth blue-green leaves.
  sowing_depth: 1–1.5 cm
  seed_rate: 2–4 kg/ha
  plant_spacing: 8–15 cm
  row_spacing: 30–45 cm
  optimal_temperature: 10–20 °C
  time_to_harvest: 40–70 days from sowing
  crop_yield: 20–35 t/ha
  height: 0.3–0.45 m
  uses:
    - Turnip roots and greens are eaten and also fed to livestock.
    - Turnip has about 28 calories per 100 g and supplies vitamin C and fibre. The greens are more nutritious than the root, being rich in vitamins A and K.
  varieties:
    - Well-known turnips include Purple Top White Globe, Hakurei and Pusa Sweti.
    - {text: "Turnip (shalgam) varieties in India are the tropical Pusa Sweti, Pusa Kanchan and Punjab Safed 4, sown in August–September, and the temperate Purple Top White Globe, Snowball, Golden Ball, Pusa Chandrima and Pusa Swarnima, sown in October–November.", conditions: [South Asia]}
  planting_method:
    - Sow turnips directly and thin them early.
    - Turnips grow like large radishes, half in and half above the ground, so they manage in clay loosened with compost. Sow direct 1 cm deep in early spring or late summer, thin to 10 cm, and pull at 5–8 cm across, after six to eight weeks.
    - {text: "To grow turnip (shalgam) in north India, sow 3–4 kg/ha on ridges 30–45 cm apart from August to November and thin to 10 cm. Work in manure and about 60:40:40 kg/ha NPK, water every 10 days and pull at 45–65 days.", conditions: [South Asia]}
  planting_time: Sow turnips in early spring or late summer, or in autumn in hot climates.
  fertilizer:
    - Compost before sowing is usually enough for turnips; much nitrogen gives leaves instead of roots.
    - Turnip typically gets 60–80 kg N, 40–50 kg P2O5 and 40–60 kg K2O per hectare; go by a soil test.
  harvest: Pull turnips at 5–8 cm across, before they turn woody.
  storage: Topped turnips keep for three or four months just above 0 °C in damp sand.
  origin: Turnip comes from Europe and western and Central Asia.
  lifespan: Turnip is a biennial that is grown as an annual.
  toxicity: Turnip roots and leaves are safe for people, but bring livestock onto them gradually to avoid bloat and nitrate poisoning.
  symptoms: Turnips that are all leaf, woody or bitter were crowded, overfed with nitrogen, or grown hot and dry. Thin early to 10 cm, water evenly and sow to mature in cool weather.
  pests:
    - Pinholes in turnip leaves are flea beetles and tunnels in the roots are cabbage maggots. Cover the row with insect mesh from sowing. Trimmed roots and holed greens are fine to eat.
    - For pest control in field turnip, spray neem for aphids and flea beetles and hand-pick sawfly larvae, following the label. Early sowing escapes most aphids.
  frost_tolerance: Turnip is frost hardy once established.
  drought_tolerance: Turnip is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Turnip tolerates light shade, though the crop is smaller and later than in full sun.
relations:
  is_a: [brassica]
