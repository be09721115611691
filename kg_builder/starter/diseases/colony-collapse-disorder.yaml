name: colony collapse disorder
kind: disease
category: disorder
aliases: [CCD, colony collapse]
hosts: [honey bee]
facts:
  description:
    - Colony collapse disorder is the sudden disappearance of most of a hive's worker bees.
    - True colony collapse disorder, in which workers vanish and leave the queen and brood, peaked in about 2006–2008 and is now seldom confirmed. Beekeepers still lose many colonies each year, mostly to varroa and its viruses, poor forage, queen failure and pesticides.
  symptoms: The queen, brood and food remain, but the workers are gone and few dead bees lie near the hive.
  cause: Colony collapse disorder has no single known cause; varroa, viruses, poor forage, pesticides and stress all play a part.
  prevention: Keep varroa low, give bees varied forage and protect them from insecticides.
  treatment: Ask a bee inspector to examine a collapsed colony before its comb is reused.
