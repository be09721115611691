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
  planting_time: Transplant in the evening or on a cloudy day, and move trees and shrubs while dormant or at the start of the rains.
  water: Keep transplants moist and lightly shaded for the first week or two.
