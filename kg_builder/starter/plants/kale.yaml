name: kale
kind: crop
category: vegetable
scientific_name: Brassica oleracea var. sabellica
synonyms: [Brassica oleracea var. acephala]
aliases: [borecole, curly kale, cavolo nero, col rizada, 羽衣甘蓝]
facts:
  description: Kale is a hardy, leafy cabbage that forms no head.
  optimal_rainfall: {text: 450–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–2800 mm, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–22 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–30 °C, credit: FAO EcoCrop}
  plant_spacing: 30–50 cm
  row_spacing: 45–75 cm
  time_to_harvest: 50–75 days, or about 30 for baby leaves
  height: 0.4–1 m
  uses: Kale leaves are eaten raw or cooked.
  varieties: Well-known kales include Lacinato, Red Russian, Winterbor and Dwarf Green Curled.
  planting_method: Sow kale directly, or transplant it at four to six weeks old.
  planting_time: Sow kale in early spring, or about three months before the first autumn frost.
  light: Kale likes full sun but crops in part shade.
  frost_tolerance: Kale stands about -10 °C or colder, and frost sweetens it.
  harvest: Pick the lower kale leaves when hand-sized and leave the top to keep growing.
  storage: Kale keeps about a week in a fridge and freezes well.
  lifespan: Kale is a biennial that flowers in its second spring; the flower shoots are edible.
  container: Grow one kale plant in a pot of 10–20 litres.
  toxicity: Kale is safe for people, but large amounts upset dogs and can cause bloat and anaemia in cattle and sheep.
  origin: Kale comes from the eastern Mediterranean and Asia Minor.
  crop_yield: 10–25 t/ha
relations:
  is_a: [brassica]
