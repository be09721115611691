name: aloe vera
kind: plant
category: houseplant
scientific_name: Aloe vera
synonyms: [Aloe barbadensis]
aliases: [aloe, aloevera, ghritkumari, gwarpatha, katralai, घृतकुमारी, sábila, 芦荟]
facts:
  description: Aloe vera is an Arabian succulent with thick, gel-filled leaves.
  family: Asphodelaceae
  uses: Aloe vera gel is used in skin products and cosmetics.
  propagation: Grow aloe vera from rooted offsets, as leaf cuttings usually rot.
  planting_time: Plant aloe vera in spring or with the monsoon.
  plant_spacing: 45–60 cm
  optimal_ph: {text: 6.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 6–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 19–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–35 °C, credit: FAO EcoCrop}
  hardiness_zone: 10–12
  height: 0.3–0.9 m
  light: Aloe vera likes bright light, but turns brown if moved suddenly into strong sun.
  water: Water aloe vera when the soil is dry, about every two to three weeks and less in winter.
  optimal_rainfall: {text: 1900–3000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–4000 mm, credit: FAO EcoCrop}
  soil: Aloe vera needs sandy, fast-draining soil.
  frost_tolerance: Frost turns aloe vera leaves to mush.
  pruning: Cut dead or damaged aloe vera leaves off at the base.
  harvest: Cut a few outer aloe vera leaves at the base, from about 8–12 months after planting.
  toxicity: Aloe vera is toxic to dogs and cats, and its yellow latex is a harsh laxative for people.
  origin: Aloe vera comes from the Arabian Peninsula.
  planting_method:
    - Plant aloe vera in a wide pot of gritty mix with drainage holes, and wait about a week before watering.
    - To grow aloe vera as a field crop, plant suckers at 60 × 45–60 cm in light, drained soil with 10–15 t/ha of manure. Irrigate only in long dry spells. Cut the outer leaves three times a year from about ten months, for up to five years. Find a buyer first, as leaves spoil quickly.
  lifespan: Aloe vera is an evergreen perennial that lives for many years if kept from frost.
  diseases: For disease management in an aloe vera crop, plant on ridges and water sparingly, since base rot and leaf spots follow wetness. Remove rotting plants and spotted leaves. Spray mancozeb for leaf spot or anthracnose, and drench copper oxychloride or apply Trichoderma for root rot, following the label.
relations:
  is_a: [succulent]
