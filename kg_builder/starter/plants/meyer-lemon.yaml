name: meyer lemon
kind: crop
category: fruit
scientific_name: Citrus × meyeri
aliases: [meyer lemon tree]
facts:
  description: The Meyer lemon is a compact hybrid with thin-skinned, sweeter fruit, and does well in pots.
  height: 2–3 m, and less in a pot
  harvest: Pick Meyer lemons when they are deep yellow, about six to nine months after flowering.
  toxicity: Meyer lemons are safe for people, but the peel, oil and leaves can upset dogs and cats.
  origin: Meyer lemon comes from China.
  varieties: Well-known kinds of Meyer lemon include the virus-free Improved Meyer, which is the one now usually sold.
relations:
  is_a: [citrus]
