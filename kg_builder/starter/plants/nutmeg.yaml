name: nutmeg
kind: crop
category: spice
scientific_name: Myristica fragrans
aliases: [jaiphal, जायफल]
facts:
  description: Nutmeg is a tropical evergreen tree whose seed is nutmeg and whose red seed covering is mace.
  family: Myristicaceae
  origin: Nutmeg comes from the Banda Islands of Indonesia.
  plant_spacing: 8–9 m
  time_to_bearing: 6–9 years for seedlings
  light: Young nutmeg trees need shade.
  pollination: Most nutmeg trees are either male or female, so plant about one male to ten females.
  harvest: Harvest nutmeg when the fruit splits open.
  toxicity: Nutmeg is safe as a seasoning, but a few grams or more can poison people and dogs.
