name: heliconia
kind: plant
category: herbaceous
scientific_name: Heliconia
facts:
  description: Heliconias are banana-like tropical plants with bright, claw-shaped bracts. Give them warmth, sun or light shade, and rich, moist soil. Each stem flowers once and should then be cut to the ground.
