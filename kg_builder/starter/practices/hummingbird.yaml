name: hummingbird
kind: input
category: beneficial
scientific_name: Trochilidae
facts:
  description: Hummingbirds pollinate tubular flowers such as salvia, bee balm, penstemon and coral honeysuckle. For a feeder, mix one part white sugar with four of water, with no dye or honey, and change it every two or three days.
  pests: To keep ants and bees off a hummingbird feeder, hang it from a water-filled ant moat, use a saucer type with no leaks and no yellow parts, and wash it at every refill. Never put oil or insecticide on it.
