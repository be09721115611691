name: juniper tip blight
kind: disease
category: fungus
hosts: [juniper, arborvitae]
facts:
  description: Tip blight is a fungal disease of young juniper shoots in wet weather.
  symptoms: Shoot tips turn brown and then ash grey, with tiny black dots at the base of the dead part.
  treatment: Prune out dead tips in dry weather, water at the base and give plants more air.
