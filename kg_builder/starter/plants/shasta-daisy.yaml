name: shasta daisy
kind: plant
category: flower
scientific_name: Leucanthemum × superbum
facts:
  description: The Shasta daisy is a clump-forming perennial with large, white, yellow-eyed flowers in summer.
  family: Asteraceae
  hardiness_zone: 5–9
  height: 0.3–1 m
  light: Shasta daisies need full sun.
  propagation: Divide Shasta daisies every two or three years, in spring or early autumn.
