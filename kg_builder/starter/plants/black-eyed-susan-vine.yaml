name: black-eyed susan vine
kind: plant
category: climber
scientific_name: Thunbergia alata
aliases: [thunbergia]
facts:
  description: Black-eyed Susan vine is a tender twining climber, unrelated to the upright perennial. Give it sun, moist soil and string or thin trellis, as it cannot grip thick posts. Frost kills it, but it is invasive in frost-free regions.
