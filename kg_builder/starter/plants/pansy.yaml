name: pansy
kind: plant
category: flower
scientific_name: Viola × wittrockiana
synonyms: [Viola wittrockiana]
aliases: [garden pansy]
facts:
  description: Pansy is a cool-season bedding plant with face-like flowers.
  family: Violaceae
  flowering: Pansies flower in spring and autumn, and through mild winters.
  planting_method:
    - Sow pansies 10–12 weeks before planting out, keeping the seed cool and dark.
    - To grow pansies, plant them in early spring or autumn in sun or part shade, as they like cool weather and stand frost. Deadhead often. From seed, sow in the dark 10–12 weeks ahead.
  planting_time: Plant pansies in early spring or autumn.
  germination_time: 7–21 days
  plant_spacing: 15–25 cm
  optimal_ph: 5.4–6.2
  optimal_temperature: 7–20 °C
  height: 15–25 cm
  light: Pansies like sun or partial shade.
  water: Keep pansies evenly moist.
  soil: Pansies like rich, well-drained soil.
  frost_tolerance: Pansies stand frost well but fade in summer heat.
  pruning:
    - Deadhead pansies and trim leggy stems.
    - When pansies get leggy, cut them back to about 8 cm (3 in), feed them and keep deadheading. Pansies that lie flat after a frost usually stand up again as they thaw.
  pests: Slugs and aphids attack pansies.
  diseases: Pansies get leaf spots, mildews and root rot.
  toxicity: Unsprayed pansy flowers are edible.
  origin: Pansy comes from Europe, where it was bred from wild violas.
  uses: Pansy is grown for cool-season colour in beds and pots.
  varieties: Well-known kinds of pansy include the Matrix, Delta, Majestic Giants and trailing Cool Wave series.
  fertilizer: Feed pansy every three to four weeks while it grows, with a balanced liquid fertiliser.
  lifespan: Pansy is a short-lived perennial that is usually grown as an annual or biennial.
  propagation: Propagate pansy from seed sown in cool conditions and covered.
  symptoms: Pansy leaves turn yellow from wet soil, hunger or, in alkaline soil, lack of iron; yellow or bleached edges can follow frost or fertiliser burn. Improve drainage and give a weak liquid feed. Pansies naturally go leggy and fade in summer heat.
  reproduction: "Pansy seeds are dispersed by explosion: the capsule splits into three parts that squeeze and shoot the seeds out. Ants then carry them further."
