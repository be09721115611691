name: cyclamen
kind: plant
category: houseplant
scientific_name: Cyclamen
facts:
  description: Cyclamens are tuberous plants with swept-back flowers in the cool months, and most die down in summer.
  family: Primulaceae
  light: Indoor cyclamens like bright, indirect light.
  water: Water cyclamens from below when the soil is nearly dry, and keep them almost dry while dormant.
  temperature: Indoor cyclamens last longest at about 10–18 °C.
  toxicity: Cyclamen, above all the tuber, is poisonous to people, dogs and cats.
