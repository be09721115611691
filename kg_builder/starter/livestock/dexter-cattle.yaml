name: Dexter cattle
kind: livestock
category: ruminant
aliases: [Dexter cow]
facts:
  description: The Dexter is a very small, hardy breed that suits smallholdings.
  origin: Dexter cattle come from south-west Ireland.
  uses: Dexters are kept for both beef and household milk.
  weight: 270–350 kg for cows
  milk_yield: 6–12 L
  height: 0.9–1.1 m at the shoulder
relations:
  is_a: [cattle]
