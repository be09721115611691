name: jojoba
kind: crop
category: oilseed
scientific_name: Simmondsia chinensis
facts:
  description: Jojoba is a shrub of the Sonoran Desert whose seeds are about half liquid wax, used in cosmetics. Jojoba is wind-pollinated, with separate male and female plants, and bears in 3–5 years.
  drought_tolerance: Jojoba is drought tolerant once established, but yields more with water in long dry spells.
