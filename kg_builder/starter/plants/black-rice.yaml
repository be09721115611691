name: black rice
kind: crop
category: cereal
aliases: [chak hao, karuppu kavuni]
facts:
  description: Black rice is rice whose bran is coloured dark purple by anthocyanins. Most kinds are tall, late and low-yielding, but sell at a premium.
  planting_method: {text: "To grow black rice in India, sow the nursery in June and transplant 25–30-day-old seedlings at about 25 × 20 cm into puddled, manured soil. Give little urea, as it lodges; keep shallow water and weed twice. Harvest in about 140–160 days, expecting 2–3 tonnes per hectare.", conditions: [South Asia]}
relations:
  is_a: [rice]
