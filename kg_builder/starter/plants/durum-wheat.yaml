name: durum wheat
kind: crop
category: cereal
scientific_name: Triticum turgidum subsp. durum
synonyms: [Triticum durum]
aliases: [durum, macaroni wheat, pasta wheat, kathia wheat]
facts:
  description: Durum is a wheat with very hard, amber, protein-rich grain, suited to warm, dry regions.
  crop_cycle: {text: 120–180 days, credit: FAO EcoCrop}
  optimal_rainfall: {text: 500–700 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–800 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 17–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–30 °C, credit: FAO EcoCrop}
  seed_rate: 100–150 kg/ha
  crop_yield: 2–5.5 t/ha
  uses: Durum wheat is milled into semolina for pasta, couscous and dalia.
  varieties:
    - Indian durum varieties include HI 8498 (Malav Shakti), HI 8713 (Pusa Mangal) and HI 8759 (Pusa Tejas).
    - {text: "Durum (kathia) wheat varieties for central India include HI 8759 (Pusa Tejas), HI 8737 (Pusa Anmol), HI 8713 (Pusa Mangal) and HI 8663 (Poshan). Sow in the first half of November at about 50 kg per acre, with four or five irrigations.", conditions: [South Asia]}
  planting_time: Sow durum wheat in autumn where winters are mild, and in early spring where they are hard.
  frost_tolerance: Durum is less winter-hardy than bread wheat, and frost at flowering damages it.
  origin:
    - Durum wheat comes from the Fertile Crescent of western Asia.
    - The leading producers of durum wheat today are Canada, Italy and Turkey.
    - North Dakota and Montana grow most of the durum wheat in the United States, Saskatchewan leads in Canada, and Madhya Pradesh in India.
  toxicity: Durum wheat is safe to eat, except for people with coeliac disease or a wheat allergy; a sudden large feed of the grain can kill cattle, sheep and horses.
  planting_method:
    - Drill durum wheat in rows into a firm, moist seedbed.
    - For seed treatment of durum wheat, dress clean seed with a locally approved fungicide, following its label, against smut and bunt.
relations:
  is_a: [wheat]
