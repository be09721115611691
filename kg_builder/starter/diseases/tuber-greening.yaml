name: tuber greening
kind: disease
category: disorder
hosts: [potato]
facts:
  description: Potatoes exposed to light turn green and build up poisonous solanine.
  symptoms: Tubers near the soil surface or stored in light have green skin and taste bitter.
  treatment: Earth up the plants and store tubers in the dark. Cut small green patches away thickly, and throw out very green or bitter potatoes.
