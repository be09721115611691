name: wisteria
kind: plant
category: climber
scientific_name: Wisteria
aliases: [wistaria, glicinia]
facts:
  description: Wisteria is a powerful woody climber with hanging flower clusters; Asian kinds are invasive in parts of the USA.
  family: Fabaceae
  flowering: Wisteria flowers in late spring, but seed-grown plants can take ten years or more to start.
  planting_method:
    - Plant a grafted wisteria beside a very strong support.
    - To grow wisteria, give it full sun and a very strong support, away from gutters and trees. Buy a grafted or named plant, as seedlings can take 15 years to flower. American wisteria, such as Amethyst Falls, is smaller, blooms young and is not invasive.
  propagation: Wisteria is grown by layering, cuttings or grafting.
  planting_time: Plant wisteria in autumn or spring.
  optimal_ph: 6–7
  hardiness_zone: 5–9
  height: 5–20 m
  light: Wisteria needs full sun to flower.
  water: Water wisteria when young and in late-summer drought.
  soil: Wisteria likes fertile, well-drained soil.
  fertilizer: Avoid giving wisteria nitrogen, which brings leaves instead of flowers.
  pruning:
    - Cut new wisteria shoots to five or six leaves in summer, then to two or three buds in winter.
    - "Prune wisteria twice a year: cut the long new shoots back to five or six leaves in summer, and to two or three buds in late winter. This, with sun and no nitrogen feed, is the usual cure for a wisteria that does not flower."
    - If wisteria is pushing a post, gutter or pergola out of place, cut away the stems that wrap round it and repair the structure; tying it back will not hold. Wisteria regrows from hard cutting. Train the new shoots on separate strong wires and never let them twine round supports.
    - Long, whippy shoots on a wisteria are normal new growth. Tie in those you want as framework and shorten the rest to five or six leaves in summer. Remove shoots from below the graft at the base, as they come from the rootstock.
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
  control: To kill invasive wisteria, cut every vine near the ground in late summer or autumn and at once paint the stumps with triclopyr or glyphosate, following the label. Leave the tops to die in the trees. Treat regrowth for two or three years; burning does not kill the roots.
  transplanting: A mature wisteria is hard to move. Do it while dormant, cutting the top to about 1 m (3 ft) and taking a big root ball, and expect years without flowers. To replace its fence, it is easier to cut it back and prop it in place, or to layer a shoot.
  symptoms: Wisteria leafs out late, and frost can kill its flower buds. Yellow leaves with green veins mean alkaline soil, and scattered spots or mottling are usually minor. Sudden death of a whole plant is usually graft failure or root rot.
  frost_tolerance: Wisteria is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
