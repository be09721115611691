name: aster yellows
kind: disease
category: bacterium
hosts: [coneflower, aster, marigold, cosmos, carrot, lettuce]
facts:
  description: Aster yellows is a disease caused by a phytoplasma and carried by leafhoppers.
  symptoms: Aster yellows causes stunted, yellow plants with green, deformed flowers that sprout leafy tufts.
  treatment: Aster yellows cannot be cured, so dig out and discard infected plants. The disease does not stay in the soil, and you can replant.
