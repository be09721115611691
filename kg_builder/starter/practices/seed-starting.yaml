name: seed starting
kind: practice
category: planting
aliases: [starting seeds, seed sowing, seed germination, seed tray, nursery raising]
facts:
  description: Seed starting is raising seedlings in trays or a nursery bed to plant out later.
  uses: Starting seeds under cover gives an earlier crop and protects seedlings from weather and pests.
  planting_method:
    - Sow seeds in damp, fresh seed mix at a depth of about twice their width, cover the tray and keep it warm until they sprout.
    - Seeds fail to come up when they are old, sown too deep, too cold, or too wet or dry.
    - Move seedlings to larger pots at 1–2 pairs of true leaves, holding them by a leaf.
  planting_time: Start tomatoes indoors 6–8 weeks before planting out, peppers 8–10 weeks, and cucumbers and squash 3–4 weeks.
  temperature: Most seeds sprout best at 18–27 °C.
  light: Uncover seedlings as soon as they emerge and give them 14–16 hours of bright light, or they grow leggy.
  water: Keep seed trays moist but not soggy, watering from below.
  fertilizer: Start feeding seedlings with a weak liquid fertiliser once they have true leaves.
