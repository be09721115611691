name: abelia
kind: plant
category: shrub
scientific_name: Abelia
facts:
  description: Abelia is an arching, semi-evergreen shrub for sun in zones 6–9, with small flowers all summer. Prune in late winter by removing old stems and any overlong shoots at the base, instead of shearing.
  pruning: Prune abelia in late winter by taking a third of the oldest stems out at the base, as it flowers on new wood. Cut tall, stray shoots back inside the bush instead of shearing.
