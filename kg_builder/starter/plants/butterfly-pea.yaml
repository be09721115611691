name: butterfly pea
kind: plant
category: climber
scientific_name: Clitoria ternatea
facts:
  description: Butterfly pea is a tropical climber whose blue flowers colour tea and rice, turning purple with lemon juice. Sow soaked seed in warm soil and full sun; it flowers in about three months.
