name: chaste tree
kind: plant
category: shrub
scientific_name: Vitex agnus-castus
aliases: [vitex]
facts:
  description: Chaste tree or vitex is a drought-tolerant shrub or small tree with blue summer flower spikes, for full sun in zones 6–9. Prune it hard in late winter, as it flowers on new wood.
  drought_tolerance: Chaste tree is drought tolerant once established, and needs watering only in its first season and in long dry spells.
