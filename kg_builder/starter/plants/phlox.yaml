name: phlox
kind: plant
category: flower
scientific_name: Phlox
aliases: [garden phlox, creeping phlox]
facts:
  description: Phloxes include tall, scented summer perennials and creeping kinds that flower in spring.
  family: Polemoniaceae
  hardiness_zone: 4–8 for most perennial kinds
  light: Most phloxes flower best in full sun.
  diseases:
    - Powdery mildew is the main disease of tall phlox, so thin the stems and water at the base.
    - White powder on tall phlox is mildew. Thin each clump to five or six stems, keep the roots moist and grow resistant kinds such as David or Jeana.
  propagation: Divide tall phlox every three or four years.
  origin: Phlox comes from North America.
  uses: Phlox is grown for its flowers, in borders or as ground cover.
  varieties: Well-known kinds of phlox include tall garden phlox, creeping phlox, woodland phlox and annual phlox.
  planting_method: Plant phlox in soil loosened with compost, with the crown at soil level, and water it in.
  planting_time: Plant phlox in spring or early autumn.
  plant_spacing: 30–60 cm
  water: Water phlox at the base in dry weather, keeping the leaves dry.
  soil: Phlox grows best in moist but well-drained soil rich in organic matter.
  fertilizer: Feed phlox once in spring with compost or a light dressing of balanced fertiliser.
  height: 0.1–1.2 m, from creeping to tall kinds
  lifespan: Most phlox are perennial, but Phlox drummondii is an annual.
  pests: The main pests of phlox are spider mites, stem nematodes and rabbits.
  pruning:
    - Prune phlox by deadheading, and thin tall kinds to five or six stems in spring.
    - Shear creeping phlox by about a third after it flowers, to keep it dense. If the centre goes bare, replant rooted pieces from the edge.
  symptoms: White-coated phlox leaves have powdery mildew, so thin the stems, water at the base and grow resistant kinds. Yellow stippling is spider mites. A clump that turns magenta has been overtaken by its own seedlings.
