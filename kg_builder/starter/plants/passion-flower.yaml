name: passion flower
kind: plant
category: climber
scientific_name: Passiflora caerulea
facts:
  description: Passion flower is a vigorous tendril climber for a sunny wall, pruned in early spring. Too much feed or shade gives leaves and no flowers. Spiny orange caterpillars on it become fritillary butterflies.
  symptoms: A passion flower with no blooms has too much nitrogen or shade, or is young. Yellow mottling suggests a virus or cold, and small raised dots on leaves and stalks are normal glands. Spiny orange caterpillars become fritillary butterflies.
  pruning: Prune passion flower in early spring, shortening side shoots to a few buds from the framework. Pull up suckers as they appear. Each flower naturally lasts about a day.
