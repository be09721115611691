name: seiridium canker
kind: disease
category: fungus
hosts: [leyland cypress, cypress]
facts:
  description: Seiridium canker is a fungal bark disease of drought-stressed cypresses.
  symptoms: Scattered branches turn reddish brown, above dark, sunken patches of bark that run with resin.
  treatment: Cut affected branches out well below the canker and water deeply in drought. No spray cures it.
