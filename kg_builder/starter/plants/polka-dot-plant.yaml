name: polka dot plant
kind: plant
category: houseplant
scientific_name: Hypoestes phyllostachya
facts:
  description: Polka dot plant needs bright, indirect light and evenly moist soil. Pinch it often and remove the flower spikes, as it soon grows leggy. Cuttings root in water.
