name: purple stem joints
kind: disease
category: normal
hosts: [pepper]
facts:
  description: Peppers often make harmless purple pigment in bright sun or cool weather.
  symptoms:
    - Stem joints are purple or black but firm, and the plant is growing well.
    - Firm, glossy green fruit gets dark purple or black streaks on its sunny side or as it starts to ripen.
  treatment: Purple or black colouring on firm pepper stems and fruit is normal and needs nothing; the fruit is good to eat.
