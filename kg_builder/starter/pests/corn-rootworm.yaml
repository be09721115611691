name: corn rootworm
kind: pest
category: insect
scientific_name: Diabrotica virgifera
hosts: [maize]
facts:
  description: Corn rootworms are beetle larvae that eat maize roots.
  symptoms: Stalks lean and curve up like a goose's neck, with roots chewed back, and yellow-striped beetles clip the silks.
  treatment: Rotate maize with another crop, which starves the larvae in most areas.
