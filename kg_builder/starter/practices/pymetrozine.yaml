name: pymetrozine
kind: input
category: treatment
aliases: [chess insecticide]
facts:
  description: Pymetrozine is a systemic insecticide that stops planthoppers and aphids feeding, so that they starve within a few days.
  uses: For planthoppers in paddy, drain the field and direct pymetrozine at the base of the plants before hopperburn begins, following the label.
