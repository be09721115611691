name: flower bulbs
kind: practice
category: planting
aliases: [spring bulbs, flowering bulbs, planting bulbs, summer bulbs]
facts:
  description: Plant flower bulbs about three times as deep as they are tall, in well-drained soil. The pointed end goes up and the flat or rooty end down; if you cannot tell which way is up, lay the bulb on its side and the shoot will find its way.
  planting_time: Plant spring-flowering bulbs such as tulips, daffodils and crocuses in autumn, and summer ones such as dahlias, gladioli and cannas in spring after frost. If you missed autumn, plant firm bulbs as soon as you can; they will not keep a year, though they may skip one flowering.
  pruning: After bulbs flower, snap off the dead heads but leave the leaves for about six weeks, until they yellow, as they feed next year's bloom. Yellowing, flopping foliage then is normal. Do not tie, braid or mow it.
  transplanting: The best time to move or divide bulbs is when their leaves have yellowed. Bulbs dug up in growth usually survive if you replant them at once at the same depth, leaves on, and water. Tease tangled clumps apart gently, and replant the largest.
  planting_method: Do not cut the sprouts off bulbs that have started growing before planting, as the shoot holds the leaves and flower. Plant them straight away at the normal depth. Firm bulbs with a little surface mould are fine; discard soft or hollow ones.
  storage: Hardy bulbs can stay in the ground all year. Dahlias, cannas, gladioli and elephant ears can stay in about zone 8 and warmer if the soil drains; elsewhere lift them and store dry at 5–10 °C (40–50 °F). In zones 9–10, tulips and hyacinths need chilling in a fridge and are grown as annuals.
  symptoms: Bulb shoots that come up early in a mild winter need no protection. Frost may brown the leaf tips, but the flower buds are usually safe below ground.
  propagation: Small bulbs or corms clustered on the side of a larger one are offsets. Leave them on, or pull them off when dormant and plant them; they flower in one to three years.
