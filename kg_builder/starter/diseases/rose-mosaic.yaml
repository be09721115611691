name: rose mosaic
kind: disease
category: virus
hosts: [rose]
facts:
  description: Rose mosaic is a virus disease passed on in grafting.
  symptoms:
    - Leaves show yellow zigzag lines, rings or netting, mostly in spring.
    - Wavy yellow patterns like an oak leaf or watermark appear on a few canes of a bush that still flowers.
  treatment: Rose mosaic has no cure but rarely spreads in gardens. Keep the bush fed and watered, and replace it only if it grows weak.
