name: foxtail grass
kind: weed
category: grass weed
scientific_name: Setaria viridis
facts:
  description: Foxtails are annual grasses with bristly, bottlebrush seed heads. The barbed seeds of the wild barley kinds can lodge in dogs' ears, noses and paws.
  symptoms: Foxtail grass makes coarse, pale clumps in thin lawns, beds and crops in summer.
  control: Pull or hoe foxtail before it heads, bag the seed heads, and mulch or thicken the turf. A crabgrass preventer in spring also stops it, following the label.
