name: polka dot plant
kind: plant
category: houseplant
scientific_name: Hypoestes phyllostachya
facts:
  description: Polka dot plant needs bright, indirect light and evenly moist soil. Pinch it often and remove the flower spikes, as it soon grows leggy. Cuttings root in water.
  symptoms: A polka dot plant gets leggy and loses colour in low light, and often declines after flowering. Give it bright, indirect light, pinch the tips and flower spikes, and water before it wilts. Tip cuttings root easily in water.
