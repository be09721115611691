name: passion flower
kind: plant
category: climber
scientific_name: Passiflora caerulea
facts:
  description: Passion flower is a vigorous tendril climber for a sunny wall, pruned in early spring. Too much feed or shade gives leaves and no flowers. Spiny orange caterpillars on it become fritillary butterflies.
