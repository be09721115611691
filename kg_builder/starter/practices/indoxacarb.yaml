name: indoxacarb
kind: input
category: treatment
aliases: [avaunt]
facts:
  description: Indoxacarb is an insecticide for caterpillars such as gram pod borer, bollworm and diamondback moth. Spray while the larvae are small and rotate it with other groups, following the label.
