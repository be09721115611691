name: laburnum
kind: plant
category: tree
scientific_name: Laburnum
aliases: [golden chain tree]
facts:
  description: Laburnum is a small tree with hanging yellow flowers, for cool climates. All parts, and especially the seeds, are poisonous. Prune lightly in late summer.
  toxicity: All parts of laburnum are poisonous, especially the pea-like seeds, causing vomiting and drowsiness in children, dogs and horses. Get medical or veterinary advice at once if any are eaten.
