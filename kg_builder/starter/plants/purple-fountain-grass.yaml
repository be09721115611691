name: purple fountain grass
kind: plant
category: grass
facts:
  description: Purple fountain grass is a tender ornamental grass, perennial only in about zones 9–11. In colder places it dies in winter and must be replaced. In mild areas cut it back and wait until late spring for shoots.
