name: nitrate poisoning
kind: disease
category: disorder
hosts: [cattle, sheep, goat, buffalo]
facts:
  description: Nitrate poisoning comes from heavily fertilised or droughted oats, maize, sorghum, napier or pigweed, or from water polluted with fertiliser.
  symptoms:
    - Nitrate poisoning causes fast breathing, weakness, brownish gums and chocolate-coloured blood, and later abortions.
    - Several animals gasp, tremble and collapse within hours of eating heavily fertilised or drought-hit green fodder.
  treatment: For nitrate poisoning, remove the feed, keep the animals calm and call a vet at once for methylene blue. Wait about three weeks after nitrogen fertiliser before cutting fodder, and never turn hungry stock onto it.
