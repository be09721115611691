name: liverwort
kind: weed
category: broadleaf weed
scientific_name: Marchantia polymorpha
facts:
  description: Liverwort is a flat, green, rootless plant, sometimes with tiny umbrella-like stalks.
  symptoms: Liverwort coats damp, shaded soil and pots. Established plants are unharmed, but seedlings can be smothered.
  control: Scrape liverwort off, top the soil with grit or bark, and let the surface dry between waterings.
