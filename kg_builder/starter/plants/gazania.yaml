name: gazania
kind: plant
category: flower
scientific_name: Gazania
facts:
  description: Gazanias are drought-tolerant daisies for full sun and sandy soil. The flowers naturally close at night and in dull weather. Deadhead them, and avoid overwatering.
