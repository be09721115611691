name: monarch butterfly
kind: input
category: beneficial
scientific_name: Danaus plexippus
facts:
  description: Monarch caterpillars are banded yellow, black and white and eat only milkweed, which regrows. Monarchs take about a month from egg to adult. Plant native milkweeds and autumn nectar flowers, and use no insecticide, including Bt.
  symptoms: A monarch caterpillar that stays still for a day is usually moulting, and a large one that vanishes has wandered off to pupate. The chrysalis turns dark just before the butterfly emerges, after 8–14 days.
