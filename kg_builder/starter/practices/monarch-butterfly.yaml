name: monarch butterfly
kind: input
category: beneficial
scientific_name: Danaus plexippus
facts:
  description: Monarch caterpillars are banded yellow, black and white and eat only milkweed, which regrows. Monarchs take about a month from egg to adult. Plant native milkweeds and autumn nectar flowers, and use no insecticide, including Bt.
