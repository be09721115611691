name: russian sage
kind: plant
category: shrub
scientific_name: Salvia yangii
aliases: [perovskia]
facts:
  description: Russian sage is a drought-tolerant subshrub with silver stems and lavender-blue flowers, for zones 4–9.
  pruning: Cut Russian sage back to 15–30 cm (6–12 in) each spring for a sturdier bush. The stems flop and lean in shade or rich, wet soil, so give full sun and no feed, and shorten them by a third in early summer.
  drought_tolerance: Russian sage is drought tolerant once established, and needs watering only in its first season and in long dry spells.
  shade_tolerance: Russian sage does not tolerate shade, and grows thin and weak without full sun.
