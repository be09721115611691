name: worm casts
kind: disease
category: normal
hosts: [lawn grass]
facts:
  description: Worm casts are soil passed by earthworms, a sign of healthy ground.
  symptoms: Small, coiled heaps of mud dot the grass in mild, damp weather.
  treatment: Worm casts are harmless. Brush them in when dry, before mowing.
