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
    - Loosen the roots of a bought plant before planting if they circle the pot. Tease them out, or make three or four shallow cuts down a dense mat. Leave the roots of young squash, beans and poppies undisturbed. Always remove the plastic pot.
    - To plant bare-root plants, soak the roots for one or two hours, spread them over a mound in the hole and set the crown at soil level. Water well. If you cannot plant within a couple of days, pot them or keep them cool in damp compost.
    - When buying plants, choose stocky ones with buds, not those in full flower, and check under the leaves for pests and in the pot for firm, pale roots. Clearance perennials and shrubs are good value if the crown and roots are sound; tired annuals seldom are.
    - To take plants with you when moving house, pot up divisions and cuttings some weeks ahead, water the day before and carry them in a closed, unheated vehicle, not an open truck. Check plant health rules before crossing a state or national border.
  planting_time:
    - Transplant in the evening or on a cloudy day, and move trees and shrubs while dormant or at the start of the rains.
    - You can plant pot-grown shrubs and perennials in summer if you water them every few days and shade them at first, but avoid digging up established ones in heat. Autumn, at least six weeks before the ground freezes, and spring are easier.
  water: Keep transplants moist and lightly shaded for the first week or two.
