name: moss
kind: plant
category: herbaceous
facts:
  description:
    - Mosses are tiny, rootless plants that spread by spores on damp, shaded or bare surfaces.
    - Mosses are small, flowerless plants without true roots or water-carrying veins, and spread by spores. A lichen is different, being a partnership of a fungus and an alga. Neither is a parasite on trees.
  cause: Moss takes over a lawn where grass is weakened by shade, wet, compacted or acid soil, or close mowing.
  control:
    - Rake moss out, then aerate, feed and reseed the lawn, let in more light and mow higher; lime only if a soil test calls for it.
    - Moss on garden soil is harmless and only shows that the ground is damp, shaded or compacted. Scrape it off with a hoe or rake if you want to plant, then loosen the soil and add compost. On paving, scrub or pressure wash it.
  light: Moss grows best in shade, though some kinds stand sun.
  water: Moss needs steady moisture to grow, but most kinds survive drying out and green up again after rain.
  soil: Moss has no true roots and grows on firm, damp soil, stone or bark.
  uses: Moss is grown as green cover in shady gardens and terrariums.
  propagation: Propagate moss by pressing small patches onto firm, damp ground; in the wild it spreads by spores.
  fertilizer: Moss needs no fertiliser.
  lifespan: Most mosses are perennial.
  planting_method:
    - Press patches of moss onto firm, weed-free, shaded soil, and keep them damp for several weeks.
    - To grow a moss garden, clear and firm bare soil in shade, press patches of moss from elsewhere on your property onto it, and mist often for two months. Keep fallen leaves off. Transplanting works far better than blending moss with buttermilk.
  reproduction: Moss reproduces by spores, not seeds. Sperm swim through a film of water to the egg, which grows into a stalked capsule that sheds spores on the wind. Broken fragments also grow into new plants.
