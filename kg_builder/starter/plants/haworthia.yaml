name: haworthia
kind: plant
category: houseplant
scientific_name: Haworthia
facts:
  description: Haworthias are small, pet-safe succulents that do well in bright, indirect light. Water when the soil is fully dry. Red or brown leaves mean too much sun.
