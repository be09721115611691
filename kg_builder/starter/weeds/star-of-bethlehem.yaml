name: star of bethlehem
kind: weed
category: broadleaf weed
scientific_name: Ornithogalum umbellatum
facts:
  description: Star of Bethlehem is a poisonous spring bulb with grassy, white-striped leaves, starry white flowers and no onion smell.
  symptoms: Star of Bethlehem makes glossy tufts in lawns and beds in spring, and vanishes by summer.
  control: Dig out star of Bethlehem with all its bulblets and the soil around them, and bin it. Most weedkillers have little effect.
