name: daffodil
kind: plant
category: flower
scientific_name: Narcissus
aliases: [narcissus, jonquil, paperwhite, nargis, narciso]
facts:
  description:
    - Daffodils are long-lived spring bulbs with yellow or white trumpet flowers.
    - Paperwhites are tender, scented narcissi that flower indoors in four to six weeks on pebbles and water or in soil. Keep them cool and bright to limit flopping.
    - A daffodil flower has six petal-like tepals round a central trumpet, called the corona. The daffodil is the national flower of Wales.
  family: Amaryllidaceae
  flowering:
    - Daffodils flower from late winter to mid spring; crowding, shade or early leaf cutting stops them blooming.
    - Daffodils that come up blind, with no flowers, are overcrowded, shaded, planted too shallow or had their leaves cut too early. Lift and divide them as the leaves yellow, replant 15 cm (6 in) deep in sun, and feed in spring.
  planting_method:
    - Plant daffodil bulbs pointed end up, at about three times their height.
    - To grow daffodils, plant the bulbs in early to mid autumn, pointed end up, about 15 cm (6 in) deep, in sun. Deer and squirrels leave them alone, and they multiply for years. Snow and frost in spring do not harm them.
  propagation: Divide crowded daffodil clumps once the leaves yellow.
  planting_time: Plant daffodils in early to mid autumn.
  sowing_depth: 10–20 cm
  plant_spacing: 10–15 cm
  optimal_ph: 6–7
  hardiness_zone: 3–8, or 8–11 for paperwhites
  height: 15–50 cm
  light: Daffodils like sun or light shade.
  water: Keep daffodils moist in spring and drier in summer.
  soil: Daffodils grow in any well-drained soil.
  fertilizer: Give daffodils a low-nitrogen feed as the shoots appear.
  pruning: Deadhead daffodils, but leave the leaves untied for at least six weeks after flowering.
  pests: Bulb fly and slugs attack daffodils, while deer and rodents leave them alone.
  diseases: Basal rot and viruses affect daffodils.
  toxicity: All parts of daffodils, especially the bulbs, are poisonous to people, pets and livestock.
  transplanting:
    - Move daffodils as the leaves die down, and replant at once.
    - Paperwhites can be moved to another pot while in bloom if you keep the roots intact. Outdoors they survive only in about zones 8–11, and bulbs forced in water seldom flower again.
  origin:
    - Daffodil comes from western Europe and the Mediterranean, above all Spain and Portugal.
    - Britain grows most of the world's cut daffodils, mainly in Cornwall and Lincolnshire.
  uses: Daffodil is grown for spring flowers in beds, grass and pots, and for cutting.
  varieties:
    - Well-known kinds of daffodil include Dutch Master, Tete-a-Tete, Ice Follies, Thalia and the tender paperwhites.
    - The most fragrant daffodils are the jonquil, tazetta and poet's kinds, such as Geranium, Cheerfulness, Bridal Crown, Sir Winston Churchill and Pheasant's Eye.
  lifespan: Daffodil is a perennial that returns from its bulbs for many years.
  symptoms: Daffodils with leaves but no flowers are crowded, shaded, planted too shallow or had their leaves cut early. Buds that dry without opening follow drought or sudden heat. A soft bulb with a grub inside has narcissus fly.
  frost_tolerance: Daffodil is frost hardy once established.
  reproduction: Daffodils reproduce asexually as their bulbs divide into clumps, and sexually by seed after bees pollinate them. A seedling takes five to seven years to flower.
