name: wisteria
kind: plant
category: climber
scientific_name: Wisteria
aliases: [wistaria, glicinia]
facts:
  description: Wisteria is a powerful woody climber with hanging flower clusters; Asian kinds are invasive in parts of the USA.
  family: Fabaceae
  flowering: Wisteria flowers in late spring, but seed-grown plants can take ten years or more to start.
  planting_method: Plant a grafted wisteria beside a very strong support.
  propagation: Wisteria is grown by layering, cuttings or grafting.
  planting_time: Plant wisteria in autumn or spring.
  optimal_ph: 6–7
  hardiness_zone: 5–9
  height: 5–20 m
  light: Wisteria needs full sun to flower.
  water: Water wisteria when young and in late-summer drought.
  soil: Wisteria likes fertile, well-drained soil.
  fertilizer: Avoid giving wisteria nitrogen, which brings leaves instead of flowers.
  pruning: Cut new wisteria shoots to five or six leaves in summer, then to two or three buds in winter.
  toxicity: Wisteria, especially the seeds and pods, is poisonous to people and pets.
  origin:
    - Wisteria comes from China, Japan and the eastern United States.
    - Wisteria is found wild in woods and along streams in China, Japan, Korea and the eastern United States, and is grown on walls and pergolas in most temperate countries. The Asian kinds have become invasive in the south-eastern United States.
  uses: Wisteria is grown over walls and pergolas for its hanging, scented flowers.
  varieties: Well-known kinds of wisteria include Chinese, Japanese and the less vigorous American wisteria, such as Amethyst Falls.
  plant_spacing: 3–5 m
  lifespan: Wisteria is a woody perennial climber that can live for over a century.
  pests: The main pests of wisteria are scale insects and aphids.
  diseases: The main diseases of wisteria are root rots, crown gall and graft failure.
