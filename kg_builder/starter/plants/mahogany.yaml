name: mahogany
kind: plant
category: tree
scientific_name: Swietenia macrophylla
facts:
  description: Mahogany is a tall tropical timber tree with reddish wood.
  planting_method: To grow mahogany, plant seedlings 3–4 m apart with the monsoon in deep, moist soil and thin them later. Cut out shoots attacked by borer and keep one leader. Good timber takes 20–30 years.
  uses: Mahogany, native to tropical America, gives a reddish, stable timber used for furniture, boats and musical instruments.
  reproduction: Mahogany seeds are dispersed by wind. The woody capsule splits open on the tree and releases dozens of long-winged seeds that spin as they fall.
