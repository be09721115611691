name: acanthus
kind: plant
category: herbaceous
scientific_name: Acanthus mollis
aliases: [bear's breeches]
facts:
  description: Acanthus has big, glossy leaves and tall purple and white spikes, in sun or part shade. Site it with care, as every piece of root left behind regrows.
