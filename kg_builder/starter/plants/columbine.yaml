name: columbine
kind: plant
category: flower
scientific_name: Aquilegia
aliases: [aquilegia, granny's bonnet]
facts:
  description: Columbines are short-lived, self-seeding perennials with spurred flowers in late spring.
  family: Ranunculaceae
  hardiness_zone: 3–8
  height: 0.3–0.9 m
  light: Columbines like sun or partial shade.
  planting_method: Sow columbine seed on the surface in autumn, or chill it for three to four weeks first.
  pests:
    - Leaf miners and sawfly larvae are the main pests of columbine.
    - White, winding trails in columbine leaves are leaf miners, and leaves stripped to the ribs are the work of green sawfly larvae. Cut the foliage down and it regrows; no spray is needed.
  origin: Columbine comes from the temperate northern hemisphere.
  uses: Columbine is grown for its spurred spring flowers.
  varieties: Well-known kinds of columbine include McKana Giants, Nora Barlow and the Songbird series.
  planting_time: Plant columbine in spring or early autumn.
  plant_spacing: 30–45 cm
  water: Water columbine whenever the top few centimetres of soil are dry, without leaving it waterlogged.
  soil: Columbine grows best in moist but well-drained soil rich in organic matter.
  fertilizer: Columbine needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Columbine is a short-lived perennial that seeds itself freely.
  diseases: The main diseases of columbine are powdery mildew and downy mildew.
  propagation: Propagate columbine from seed.
  pruning: Prune columbine after flowering, cutting tired leaves to the ground.
  transplanting: Columbines have taproots and often collapse after being moved. Cut off the flowers and wilted leaves, keep them moist and shaded, and most sprout from the crown in a few weeks or next spring. Scatter their seed as a backup.
  symptoms: White, winding trails in columbine leaves are leaf miners, and leaves stripped to the ribs are green sawfly larvae. Neither kills it. Cut the foliage to the ground after flowering and fresh leaves follow.
  frost_tolerance: Columbine is frost hardy once established.
  shade_tolerance: Columbine tolerates shade, and suits a spot that gets only a few hours of sun.
