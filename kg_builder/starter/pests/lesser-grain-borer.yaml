name: lesser grain borer
kind: pest
category: insect
scientific_name: Rhyzopertha dominica
aliases: [grain borer]
hosts: [wheat, rice, maize]
facts:
  description: The lesser grain borer is a slim, dark brown beetle about 3 mm long that bores into stored cereals.
  symptoms:
    - Lesser grain borer leaves ragged holes in the grain, much floury dust and a sweetish, musty smell.
    - Tiny, slim, dark brown beetles with the head tucked under hollow out stored kernels.
  treatment: To control grain borer (sursari) in wheat, sun and sieve the grain, dry it to about 10% moisture and seal it in a clean metal bin or hermetic bag. Never mix new grain with old. Leave fumigation to a trained operator.
