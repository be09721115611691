name: cherry leaf spot
kind: disease
category: fungus
hosts: [cherry, sour cherry, flowering cherry]
facts:
  description: Cherry leaf spot is a fungal disease that strips cherries in wet summers.
  symptoms:
    - Many tiny purple spots dot the leaves, which turn yellow and fall by midsummer.
    - Whitish spore masses show under the spots in wet weather, and some spots drop out as holes.
  treatment: Clear fallen leaves, and protect new ones from petal fall with captan or myclobutanil, following the label.
