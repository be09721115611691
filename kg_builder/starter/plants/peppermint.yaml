name: peppermint
kind: crop
category: herb
scientific_name: Mentha × piperita
synonyms: [Mentha piperita]
aliases: [chocolate mint]
facts:
  description: Peppermint is a sterile cross of water mint and spearmint with a strong menthol taste.
  optimal_rainfall: {text: 1000–2200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–4000 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–25 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 4–35 °C, credit: FAO EcoCrop}
  origin: Peppermint arose in Europe.
  uses: Peppermint is used for tea, sweets, toothpaste and essential oil.
  varieties: Well-known peppermints include Black Mitcham and chocolate mint.
  propagation: Peppermint sets almost no true seed, so grow it from cuttings or runners.
  toxicity: Peppermint leaves are safe for people, but the concentrated oil is poisonous to cats and dogs.
  planting_method: Plant rooted peppermint cuttings or runners in moist soil, in a pot or behind a barrier to stop it spreading.
  pests: Peppermint with speckled, sticky or curling leaves usually has spider mites, aphids or thrips. Isolate it, cut it back, and shower both sides of the leaves every three days for two weeks. Use insecticidal soap if needed, following the label.
relations:
  is_a: [mint]
