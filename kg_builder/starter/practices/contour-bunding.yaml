name: contour bunding
kind: practice
category: soil care
aliases: [contour farming, field bunding, med bandi, contour bund]
facts:
  description: Contour bunds are low earth banks built on the level across a slope to hold rain and stop soil washing away.
  uses: Build contour bunds on gentle slopes with well-drained soil, give each a grassed or stone outlet and plough along them. On heavy black soil use gently graded bunds, and on steep land use terraces.
  soil: After soil erosion by a flood, plug gullies with stones or sandbags, rebuild the bunds with a safe spillway and level the field. Restore the topsoil with manure, tank silt and a green manure. Plant vetiver or bamboo along the banks to slow the next flood.
