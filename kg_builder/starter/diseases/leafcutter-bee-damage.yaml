name: leafcutter bee damage
kind: disease
category: normal
hosts: [rose, redbud, lilac, wisteria, bougainvillea]
facts:
  description: Leafcutter bees are useful pollinators that line their nests with pieces of leaf.
  symptoms: Neat, smooth half-circles are cut from the leaf edges, as if with a hole punch.
  treatment: Leafcutter bee damage is harmless and needs nothing. Do not spray.
