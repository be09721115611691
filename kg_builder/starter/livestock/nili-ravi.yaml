name: Nili-Ravi
kind: livestock
category: ruminant
facts:
  description: The Nili-Ravi is a black dairy buffalo with pale eyes and white marks on the face, legs and tail.
  origin: The Nili-Ravi comes from the Punjab of Pakistan and India.
  uses: Nili-Ravi buffalo are kept for milk of 6.5–7% fat.
  milk_yield: 7–15 L
  weight: 450–600 kg for females
relations:
  is_a: [buffalo]
