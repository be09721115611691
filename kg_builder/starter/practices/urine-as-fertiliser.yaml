name: urine as fertiliser
kind: input
category: fertilizer
aliases: [human urine, pee fertilizer]
facts:
  description: Urine from a healthy person is a good, quick nitrogen fertiliser. Dilute it with about ten times as much water and pour it on the soil round hungry crops, or add it neat to a compost heap. It is salty, so avoid pots and seedlings, and stop a month before harvest.
