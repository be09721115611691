name: gazania
kind: plant
category: flower
scientific_name: Gazania
facts:
  description: Gazanias are drought-tolerant daisies for full sun and sandy soil. The flowers naturally close at night and in dull weather. Deadhead them, and avoid overwatering.
  symptoms: Gazanias that stop flowering or rot at the base are too shaded or too wet. Give them all-day sun, let the soil dry between waterings, and cut spent stems at the base. They survive winter only in about zones 9–11.
  drought_tolerance: Gazania is drought tolerant once established, and needs watering only in its first season and in long dry spells.
  shade_tolerance: Gazania does not tolerate shade, and grows thin and weak without full sun.
