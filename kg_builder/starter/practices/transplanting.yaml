name: transplanting
kind: practice
category: planting
aliases: [planting out, repotting, potting up]
facts:
  description: Transplanting is moving a plant from a tray, pot or bed to a new place.
  uses: Transplanting gives crops a head start and an even stand, and gives pot-bound plants more room.
  planting_method:
    - To transplant, water the plant first, lift it with its root ball whole, set it at the same depth, firm the soil and water well.
    - Repot into a pot 3–5 cm wider when roots circle or come through the holes, and loosen them first.
    - Plant a tree in a hole 2–3 times as wide as its roots, with the root flare at soil level.
    - A plant survives losing some roots, and most recover from the loss of a quarter or so. Replant it promptly, water well, keep it out of hot sun for a week or two and remove the flowers. Do not feed until new growth appears.
    - Plants that have been dug up should be replanted at once. If you must wait, heel them into moist soil or pot them in shade; do not stand the roots in water for more than a day. Plant at the old depth, water deeply and shelter them from sun and wind.
    - When mail-order plants arrive, unpack them at once, water if dry and keep them in bright shade for a few days before giving more sun. Some yellowing and leaf drop is normal. Wait a week or two before repotting, and do not feed until they are growing.
    - Small plants in 7–10 cm (3–4 in) pots can go straight into the ground once hardened off, if you can water and weed them. Tiny plugs and young shrubs are safer grown on in a pot one or two sizes larger until their roots fill it.
    - Plant most things at the depth they grew in the pot, as burying the stem or crown causes rot. Tomatoes, and to a lesser degree peppers, brassicas, marigolds and cosmos, can go deeper. If roots show at the surface, just cover them; stake floppy plants.
  planting_time: Transplant in the evening or on a cloudy day, and move trees and shrubs while dormant or at the start of the rains.
  water: Keep transplants moist and lightly shaded for the first week or two.
