name: Holstein
kind: livestock
category: ruminant
aliases: [Holstein Friesian, Friesian cow, HF cow, Holstein cow]
facts:
  description: The Holstein is a large black-and-white dairy cow with the highest milk yield of any breed, but little tolerance of heat.
  origin: The Holstein comes from the Netherlands and northern Germany.
  uses: Holsteins are kept for large amounts of milk with about 3.5–4% fat.
  milk_yield: 25–40 L when well fed
  yield: A well-fed Holstein gives 7,000–12,000 litres in a lactation.
  weight: 600–750 kg for cows
  height: 1.4–1.55 m at the shoulder
  temperature: Holsteins suffer from heat above about 25 °C and need heavy feeding. In the lowland tropics, crosses with 50–62% Holstein blood are healthier and usually more profitable than purebreds.
relations:
  is_a: [cattle]
