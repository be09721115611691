name: liriope
kind: plant
category: herbaceous
scientific_name: Liriope
aliases: [monkey grass, lilyturf]
facts:
  description: Liriope is a tough, grass-like evergreen for edging in sun or shade. Mow or shear it in late winter, before new growth. The creeping kind spreads aggressively and must be dug out.
  pruning: Mow or shear liriope to about 8 cm in late winter, before new leaves show. Divide clumps in spring. Yellowing leaves that pull away from a brown base mean crown rot from wet soil.
  shade_tolerance: Liriope tolerates shade, and suits a spot that gets only a few hours of sun.
