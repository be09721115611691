name: moss
kind: plant
category: herbaceous
facts:
  description: Mosses are tiny, rootless plants that spread by spores on damp, shaded or bare surfaces.
  cause: Moss takes over a lawn where grass is weakened by shade, wet, compacted or acid soil, or close mowing.
  control: Rake moss out, then aerate, feed and reseed the lawn, let in more light and mow higher; lime only if a soil test calls for it.
