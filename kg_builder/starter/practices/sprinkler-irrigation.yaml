name: sprinkler irrigation
kind: practice
category: irrigation
aliases: [sprinkler, overhead irrigation, rain gun, फव्वारा सिंचाई, 喷灌]
facts:
  description: Sprinkler irrigation sprays water over a crop under pressure, like rain.
  uses:
    - Sprinklers suit lawns, cereals and other close-grown crops, and sandy or uneven land that cannot be flooded.
    - Sprinklers suit close-sown crops such as wheat, gram, mustard and groundnut on sandy or uneven land, and save about a third of the water. Run them in calm, cool hours, and avoid salty water, which scorches leaves.
  water:
    - Run sprinklers in the early morning when the air is still, giving about 15–25 mm at a time.
    - Measure a sprinkler's output with a few straight-sided tins, and stop if water runs off.
  spacing: Space sprinklers so that the spray from each reaches the next.
  diseases: Sprinkling in the evening leaves foliage wet overnight and encourages leaf diseases.
