name: collard
kind: crop
category: vegetable
scientific_name: Brassica oleracea var. viridis
aliases: [collard greens, collard green, sukuma wiki, haak, sukuma]
facts:
  description: Collard is a non-heading cabbage with broad, smooth leaves that stands both heat and cold.
  plant_spacing: 40–60 cm
  row_spacing: 60–90 cm
  optimal_temperature: 15–24 °C
  time_to_harvest: 55–85 days
  height: 0.6–1 m
  uses: Collard leaves are braised, boiled or used as wraps.
  varieties:
    - Well-known collards include Georgia Southern, Vates and Champion.
    - {text: "Common sukuma wiki varieties in Kenya are Thousand Headed, which branches and crops for long, Southern Georgia collards, which stand heat, and the tender Mfalme F1.", conditions: [East Africa]}
  planting_method:
    - Sow collards directly, or transplant them at four to six weeks old.
    - To grow collards, plant 45–60 cm apart in rich soil in early spring or late summer, water steadily and feed with nitrogen monthly. Pick the lower leaves as needed; frost sweetens them.
    - {text: "To grow sukuma wiki, raise seedlings for four weeks and transplant at about 60 × 40 cm with two handfuls of manure in each hole. Water two or three times a week in dry weather. Pick the lower leaves weekly from about six weeks, for four months or more.", conditions: [East Africa]}
  planting_time: Plant collards in early spring or late summer.
  frost_tolerance: Collards stand about -8 °C, and frost sweetens them.
  harvest: Pick the lower collard leaves at about 25 cm long and leave the crown growing.
  origin: Collard comes from the eastern Mediterranean.
  lifespan: Collard is a biennial that is grown as an annual.
  toxicity: Collard leaves are safe for people, but large amounts can cause bloat and anaemia in cattle and sheep.
  storage: Collard keeps for one to two weeks in a fridge, and freezes well after blanching.
  crop_yield: 15–30 t/ha
  companions: Useful companions for collard greens are dill, cilantro and sweet alyssum, whose flowers feed hoverflies and parasitic wasps. Mustard or radish nearby can draw off flea beetles and harlequin bugs. None protects as well as insect mesh.
  symptoms: Collards that shoot up yellow flowers in spring are bolting after winter cold. The leaves and bud shoots are still edible. Harvest what you can and replant.
  fertilizer:
    - {text: Give sukuma wiki manure and a teaspoon of DAP mixed into each planting hole. Top-dress a teaspoon of CAN per plant three weeks later and about monthly during picking., conditions: [East Africa]}
    - Collard (sukuma wiki) typically gets 100–160 kg N, 50–80 kg P2O5 and 60–100 kg K2O per hectare; go by a soil test.
  pests: {text: "For aphids and diamondback moth on sukuma wiki, remove infested leaves and spray soap or neem for aphids and Bt for caterpillars, following the label. Pick before you spray, and uproot old plants that breed pests.", conditions: [East Africa]}
  seed_rate: 0.3–0.5 kg/ha when transplanted
  diseases: {text: "Yellow V-shaped patches with black veins on sukuma wiki are black rot, worst in the rains. Remove sick plants, avoid overhead watering and picking when wet, and keep all cabbage-family crops off the bed for two or three years.", conditions: [East Africa]}
  shade_tolerance: Collard tolerates part shade, and crops with about four hours of sun a day.
relations:
  is_a: [brassica]
