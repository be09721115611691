name: repotting plants
kind: practice
category: crop care
aliases: [root bound, pot bound, up potting, potting on]
facts:
  description: A plant has outgrown its pot and needs repotting when roots circle densely or come out of the holes, it dries within a day or two, topples or stops growing. Slide it out to check. Most need it every one to three years, best in spring.
  planting_method:
    - To repot a plant, water it the day before, ease it out, loosen circling roots and set it at the same depth in a pot 3–5 cm (1–2 in) wider, with fresh mix. Water and keep it out of strong sun for a week. A much larger pot stays wet and rots roots.
    - To keep a large plant in the same size pot, root prune it every two or three years in early spring. Slice off up to a quarter of the root ball from the sides and bottom, replant in fresh mix and trim the top a little. In other years replace the top 5 cm (2 in) of soil.
    - To separate several plants growing in one pot, water well, tip them out and tease the roots apart, cutting with a clean knife where needed so that each piece keeps roots. Pot each in a snug pot and keep it shaded for a week or two.
    - To move a plant from water or sphagnum moss into soil, soak the roots and pick off only the moss that comes away easily. Pot it in a small pot of airy mix, keep it evenly moist for two or three weeks while soil roots form, then water less.
    - For a severely root-bound plant, soak it, slice 2–3 cm (1 in) off the bottom mat and score the sides, then tease out the roots. If it is stuck, run a knife round the inside or cut the pot away; do not haul on the stem.
  planting_time:
    - A tree or shrub that cannot be planted yet can wait in its nursery pot for some weeks in a sheltered spot, if watered often. For a wait of several months, or if it is root bound, move it to a pot one size larger.
    - A newly bought plant does not need repotting straight away, unless it is badly root bound or in soggy soil. Let it settle for a few weeks, with its nursery pot standing inside a decorative one. Wait until flowering plants finish blooming.
  symptoms: A small plant in a very large pot often yellows and stalls, because the unused soil stays wet. Move it back to a pot only a little wider than its roots, or water just around the root ball until it grows.
  water: Water most plants straight after repotting, to settle the mix, and then let the top dry as usual. Wait about a week with cacti and succulents. Hold off fertiliser for a month or so.
