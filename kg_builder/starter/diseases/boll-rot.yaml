name: boll rot
kind: disease
category: fungus
hosts: [cotton]
facts:
  description: Boll rot of cotton is caused by fungi and bacteria that enter bolls through insect wounds in wet, cloudy weather.
  symptoms:
    - Boll rot turns cotton bolls brown or black and soft; some look green outside but have stained, rotten lint inside.
    - Lower bolls in a dense, wet crop get water-soaked spots and mould, and fail to open.
  treatment: To control boll rot in cotton, avoid close spacing and excess urea, drain the field and control bollworms and bugs. In long wet spells spray copper oxychloride, or propiconazole for outer rot, following the label.
