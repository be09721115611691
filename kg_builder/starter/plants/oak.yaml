name: oak
kind: plant
category: tree
scientific_name: Quercus
aliases: [oak tree, red oak, white oak, pin oak, live oak, roble, encino]
facts:
  description: Oaks are large, long-lived trees that bear acorns.
  family: Fagaceae
  uses: Oaks give timber, shade and food for a great deal of wildlife.
  planting_method: Plant oaks small, with the root flare at soil level.
  propagation: Sow fresh acorns about 2–3 cm deep in autumn, protected from rodents.
  planting_time: Plant oaks in autumn or early spring.
  optimal_ph: 5–7
  hardiness_zone: 3–10 depending on species
  height: 15–35 m
  spread: 15–30 m
  longevity: 100–500 years or more
  light: Oaks need full sun.
  water: Water oaks for their first two or three years, then only in severe drought.
  soil: Oaks like deep, well-drained soil and suffer when their roots are compacted or buried.
  pruning: Prune oaks in winter, since spring and summer wounds can let in oak wilt.
  pests: Oak pests include caterpillars, borers, scale insects and mostly harmless gall wasps.
  diseases: Oaks get oak wilt, anthracnose, powdery mildew, leaf scorch and root rots.
  toxicity: Acorns and young oak leaves can poison cattle, sheep, horses and dogs.
  origin: The oaks are native across the northern hemisphere, with most species in North America and East Asia.
  varieties: Well-known kinds of oak include English, sessile, white, red, pin, live and holm oak.
  plant_spacing: 10–20 m for full-sized trees
  fertilizer: Established oak rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
