name: Gir
kind: livestock
category: ruminant
aliases: [Gir cow, Gyr]
facts:
  description:
    - The Gir is a red or speckled, heat-tolerant zebu with a domed forehead and long, hanging ears.
    - Gir cows are known by their domed forehead, long folded ears and red or mottled coat. They stand heat and ticks, but mature slowly, first calving at about three and a half to four years.
  origin: The Gir comes from Saurashtra in Gujarat, India.
  uses: Gir cows are kept for milk and for breeding tropical dairy crosses.
  milk_yield: 6–14 L
  yield: A Gir cow gives about 1,500–2,500 litres in a lactation.
  weight: 310–450 kg for cows
relations:
  is_a: [cattle]
