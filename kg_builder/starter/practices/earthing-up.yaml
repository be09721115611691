name: earthing up
kind: practice
category: crop care
facts:
  description: Earthing up is drawing soil around the base of plants, usually just after top dressing. The practice prevents lodging in maize and sugarcane, covers potato, ginger and turmeric, buries weeds and leaves furrows for drainage.
