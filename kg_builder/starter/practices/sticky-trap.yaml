name: sticky trap
kind: input
category: treatment
aliases: [yellow sticky trap, blue sticky trap, sticky card, yellow trap]
facts:
  description: A sticky trap is a coloured card coated with glue that catches small flying insects.
  uses:
    - Yellow sticky traps catch whiteflies, winged aphids, leaf miners and fungus gnats, and blue ones catch thrips.
    - In cotton and pulses, set about 8–10 yellow sticky traps per acre just above the crop to track whitefly and jassids, and more to reduce them; blue traps attract thrips. Tins painted yellow and smeared with castor oil also work.
    - Yellow sticky traps show which flying pests are present and thin out fungus gnats and whiteflies, but will not end an infestation alone. Use them indoors or in a greenhouse only, as outdoors they catch bees and small birds.
  control:
    - Hang sticky traps just above the plants, or at pot level for fungus gnats, check them weekly and replace them when covered.
    - Sticky traps catch only flying adults, so they warn of a pest more than they control it.
  spacing: Use about 10–25 sticky traps per hectare to monitor a field, or one per 50–100 m² in a greenhouse.
  toxicity: Outdoors, sticky traps also catch helpful insects and small birds, so cage them in mesh.
