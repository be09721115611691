name: staghorn fern
kind: plant
category: fern
scientific_name: Platycerium bifurcatum
facts:
  description: Staghorn fern grows on a mount in bright shade. Soak it about weekly, and let it nearly dry in between.
  symptoms: Black or yellow at the base of a staghorn fern's fronds means overwatering, while limp fronds with brown tips mean thirst. The round shield fronds turn brown naturally and should be left on.
