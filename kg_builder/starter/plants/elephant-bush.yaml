name: elephant bush
kind: plant
category: houseplant
scientific_name: Portulacaria afra
facts:
  description: Elephant bush is a small-leaved succulent shrub for sun and gritty soil. The variegated form shows its pink or red leaf edges only in strong light, and is healthy without them.
