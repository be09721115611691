name: mexican petunia
kind: plant
category: flower
scientific_name: Ruellia simplex
aliases: [ruellia]
facts:
  description: Mexican petunia is a purple-flowered perennial that spreads by roots and seed and is invasive in warm regions.
  control: To get rid of Mexican petunia, dig out all the rhizomes and bag them, then pull seedlings and regrowth for a year or two. Glyphosate on leafy regrowth works for large patches, following the label.
