name: coleus
kind: plant
category: herbaceous
scientific_name: Coleus scutellarioides
facts:
  description: Coleus is a tender foliage plant for part shade and moist soil. Pinch out the tips and flower spikes to keep it bushy.
  propagation: Coleus cuttings root in water in one or two weeks, and are the easiest way to keep it over winter.
