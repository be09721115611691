name: horsenettle
kind: weed
category: broadleaf weed
scientific_name: Solanum carolinense
facts:
  description: Horsenettle is a prickly perennial nightshade whose yellow berries look like small tomatoes and are poisonous.
  symptoms: Horsenettle has spiny stems and leaves and star-shaped flowers, and spreads by deep creeping roots.
  control: Dig or cut horsenettle repeatedly with thick gloves, and do not till it. Glyphosate or triclopyr works best at flowering, following the label.
