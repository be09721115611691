name: kans grass
kind: weed
category: grass weed
scientific_name: Saccharum spontaneum
aliases: [kans, kaans]
hosts: [sugarcane, wheat]
facts:
  description: Kans is a tall perennial grass with deep rhizomes that takes over neglected fields.
  symptoms: Kans forms clumps of narrow, harsh leaves with silky white plumes after the monsoon.
  treatment: To clear kans, plough deeply in the hot season and remove the rhizomes, then spray the leafy regrowth with glyphosate while the land is uncropped, following the label. Repeat for two years and follow with a dense crop such as sunn hemp.
