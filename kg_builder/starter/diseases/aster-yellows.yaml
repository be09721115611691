name: aster yellows
kind: disease
category: bacterium
hosts: [coneflower, aster, marigold, cosmos, carrot, lettuce, zinnia, chrysanthemum, black-eyed susan, celery, coreopsis]
facts:
  description: Aster yellows is a disease caused by a phytoplasma and carried by leafhoppers.
  symptoms:
    - Aster yellows causes stunted, yellow plants with green, deformed flowers that sprout leafy tufts.
    - Petals stay green, and small leaves or extra flower heads grow out of the middle of the bloom.
    - Carrots have bunched yellow or reddish tops and thin, hairy, bitter roots.
  treatment: Aster yellows cannot be cured, so dig out and discard infected plants. The disease does not stay in the soil, and you can replant.
