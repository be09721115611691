name: watering
kind: practice
category: irrigation
aliases: [irrigation, sinchai, सिंचाई, riego]
facts:
  description: Watering makes up the difference between what plants use and what rain supplies.
  uses: Watering matters most for seedlings, new transplants and crops that are flowering or filling fruit.
  water:
    - Water deeply when the top 2–5 cm of soil is dry; most gardens need about 25 mm, or 25 litres per m², a week and more in heat.
    - The best time to water is early morning, at the base of the plant.
    - Water pots until it runs from the holes, and empty the saucer.
    - A plant that wilts in wet soil is overwatered, while one that wilts in dry soil needs a soak.
    - Tap water suits most plants, but avoid softened water, and use rainwater for lime-hating ones.
    - Before a holiday, soak and mulch plants, move pots into shade and set up a drip timer or wick.
