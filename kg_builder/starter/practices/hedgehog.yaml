name: hedgehog
kind: input
category: beneficial
scientific_name: Erinaceus europaeus
facts:
  description: Hedgehogs eat beetles, caterpillars and some slugs. Help them with a 13 cm gap in fences, leaf piles, water and meaty cat food, never milk. Check long grass before strimming. One lying out in daylight needs a wildlife rescue.
