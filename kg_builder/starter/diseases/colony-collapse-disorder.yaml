name: colony collapse disorder
kind: disease
category: disorder
aliases: [CCD, colony collapse]
hosts: [honey bee]
facts:
  description: Colony collapse disorder is the sudden disappearance of most of a hive's worker bees.
  symptoms: The queen, brood and food remain, but the workers are gone and few dead bees lie near the hive.
  cause: Colony collapse disorder has no single known cause; varroa, viruses, poor forage, pesticides and stress all play a part.
  prevention: Keep varroa low, give bees varied forage and protect them from insecticides.
  treatment: Ask a bee inspector to examine a collapsed colony before its comb is reused.
