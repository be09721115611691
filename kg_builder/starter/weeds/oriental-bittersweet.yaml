name: oriental bittersweet
kind: weed
category: woody weed
scientific_name: Celastrus orbiculatus
facts:
  description: Oriental bittersweet is an invasive, twining, woody vine that strangles trees.
  symptoms: Oriental bittersweet has rounded leaves, bright orange roots and red berries in yellow husks.
  control: Pull young bittersweet with its roots. Cut large vines and treat the stumps with triclopyr, following the label, leaving the tops to die in place. Bag the berries.
