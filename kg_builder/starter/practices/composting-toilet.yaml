name: composting toilet
kind: practice
category: soil care
aliases: [humanure]
facts:
  description: A composting toilet covers each deposit with sawdust and lets it rot without water. Human waste can carry worms and disease, so compost it in a closed bin for at least two years, away from wells, and use it only round trees. Check local rules.
