name: lime
kind: crop
category: fruit
scientific_name: Citrus aurantiifolia
synonyms: [Citrus aurantifolia]
aliases: [lime tree, acid lime, key lime, kagzi lime, nimbu, elumichai, नींबू, 青柠, mexican lime]
facts:
  description:
    - Lime is a small, thorny citrus tree with sour green fruit.
    - Limes are a different fruit from lemons, not unripe ones. They are picked green and turn yellow if left to ripen fully.
  optimal_rainfall: {text: 2200–2700 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–3700 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.8–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 26–32 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 13–38 °C, credit: FAO EcoCrop}
  family: Rutaceae
  varieties:
    - Key (Kagzi) lime is small and seedy, while the related Persian lime is larger and seedless.
    - {text: "Acid lime varieties in India include Kagzi, PKM 1, Sai Sharbati, Phule Sharbati, Vikram, Pramalini and the canker-tolerant Balaji.", conditions: [South Asia]}
  propagation: Acid lime comes largely true from fresh seed, and is also budded or air layered.
  plant_spacing: 4–6 m
  height: 2–5 m
  hardiness_zone: 10–11
  crop_yield: 8–20 t/ha
  frost_tolerance:
    - Lime is among the most tender citrus and is damaged by any frost.
    - Lime is frost tender, so protect it or bring it under cover where winters freeze.
  harvest: Pick limes five to six months after flowering, as they turn from dark to light green.
  storage: Limes keep for six to eight weeks at 10–13 °C.
  toxicity:
    - Lime fruit is safe for people, but the peel, oil and leaves can upset dogs and cats.
    - Lime juice or peel on the skin can cause blisters in sunlight.
  origin:
    - Lime comes from tropical South and South-East Asia.
    - The leading producers of lime today are India and Mexico.
  planting_method:
    - Plant a lime tree in a sunny, well-drained spot with the root ball slightly high and any graft well above the soil, then water it deeply.
    - {text: "To grow acid lime (kagzi nimbu) in India, plant healthy seedlings 5–6 m apart with the monsoon in well-drained soil. Irrigate weekly in dry weather, manure twice a year and prune out canker. Bearing starts in the third or fourth year.", conditions: [South Asia]}
    - {text: "To get summer acid lime in India (hasta bahar), withhold water in September, then manure and irrigate in October. Growers add gibberellic acid in June and a growth retardant in September, following the label. The fruit ripens in March–May when prices peak.", conditions: [South Asia]}
  container: A potted lime is the most cold-sensitive citrus, so keep it above 10 °C (50 °F) in the brightest place. Water when the top 3–5 cm dries and feed through the growing season. Pick limes when full-sized and light green; they yellow if left.
  symptoms:
    - On acid lime, 2,4-D is used only as a growth regulator in minute amounts, sprayed at flowering or on pea-sized fruit to improve set and cut fruit drop. Weedkiller strength damages or kills the tree, and drift harms cotton and vegetables. Use only a product approved for this, or NAA instead, following the label.
    - A lime tree dropping leaves or fruitlets is usually cold, unevenly watered or newly moved. Keep it warm and sunny, water when the top dries, and check for scale and mites.
    - Very small limes may be normal, as Key limes are only 2.5–5 cm across. Otherwise the tree is young, overloaded, or short of sun, water or feed. Thin the fruit, water evenly and give citrus fertiliser through the growing season.
  taxonomy: The scientific name of the Key or Mexican lime tree is Citrus × aurantiifolia, and of the Persian lime Citrus × latifolia. The European lime or linden tree, Tilia, is unrelated.
  yield: An acid lime tree gives about 1,000–2,000 fruits a year in its prime. Pick them as they turn from green to pale yellow, about five to six months after flowering.
  uses: A lime has about 20 calories and supplies vitamin C. British sailors were nicknamed limeys for the lime juice issued to them against scurvy.
  temperature: Limes need a warm tropical or subtropical climate and are the most frost-tender of the common citrus fruits. Nearly all limes sold in the United States come from Mexico.
relations:
  is_a: [citrus]
