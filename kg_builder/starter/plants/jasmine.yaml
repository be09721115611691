name: jasmine
kind: plant
category: climber
scientific_name: Jasminum
aliases: [mogra, chameli, malli, malligai, arabian jasmine, चमेली, jazmín, 茉莉, mullai]
facts:
  description: Jasmines are climbers and shrubs grown for their mostly white, sweetly scented flowers.
  family: Oleaceae
  flowering: Most jasmines flower from spring to autumn, though winter jasmine flowers in the cold months.
  uses: Jasmine is grown for garlands, perfume and scenting tea.
  varieties: Common jasmine stands some frost, while Arabian jasmine (mogra) is tropical.
  propagation: Jasmine is grown from semi-ripe cuttings or layers.
  planting_time: Plant jasmine in spring or during the monsoon.
  plant_spacing: 1.2–2 m
  optimal_ph: 6–7.5
  optimal_temperature: 20–32 °C for tropical kinds
  hardiness_zone: 7–10 for common jasmine, and 9–11 for Arabian jasmine
  height: 1–6 m
  light: Jasmine flowers best with six hours of sun.
  water: Water jasmine when the top few centimetres of soil dry.
  soil: Jasmine likes fertile, well-drained loam.
  fertilizer: Field jasmine typically gets 10 kg manure, 60 g N and 120 g each of P₂O₅ and K₂O per bush a year in two doses; go by a soil test.
  pruning: Prune garden jasmine just after flowering; field-grown mogra is cut to about 50 cm in early winter.
  harvest: Pick jasmine as full, unopened buds in the early morning.
  pests: Jasmine pests include budworm, blossom midge, spider mites and mealybugs.
  diseases: Jasmine gets leaf blight, rust and root rot.
  toxicity: True jasmine is not toxic to pets, but Carolina jessamine and night-blooming jasmine (Cestrum) are poisonous.
  origin: Jasmine comes from the warm parts of Asia, with other species in Africa and Australia.
  planting_method: Plant jasmine at the depth it grew in the pot, in soil mixed with compost, and give climbing kinds a support.
  lifespan: Jasmine is a woody perennial that lives for many years.
