name: nitrogen-fixing nodules
kind: disease
category: normal
hosts: [bean, pea, soybean, peanut, chickpea, cowpea, clover, alfalfa, lupin, lentil]
facts:
  description: Legume roots carry nodules of helpful bacteria that supply nitrogen.
  symptoms: Small round lumps, pink inside, sit on the sides of the roots of a healthy plant and rub off easily.
  treatment: Root nodules are normal and useful, and need nothing. Nematode galls differ in being swellings of the root itself that do not rub off.
