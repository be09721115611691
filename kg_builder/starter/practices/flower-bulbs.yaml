name: flower bulbs
kind: practice
category: planting
aliases: [spring bulbs, flowering bulbs, planting bulbs, summer bulbs]
facts:
  description: Plant flower bulbs about three times as deep as they are tall, in well-drained soil. The pointed end goes up and the flat or rooty end down; if you cannot tell which way is up, lay the bulb on its side and the shoot will find its way.
  planting_time: Plant spring-flowering bulbs such as tulips, daffodils and crocuses in autumn, and summer ones such as dahlias, gladioli and cannas in spring after frost. If you missed autumn, plant firm bulbs as soon as you can; they will not keep a year, though they may skip one flowering.
  pruning: After bulbs flower, snap off the dead heads but leave the leaves for about six weeks, until they yellow, as they feed next year's bloom. Yellowing, flopping foliage then is normal. Do not tie, braid or mow it.
  transplanting: The best time to move or divide bulbs is when their leaves have yellowed. Bulbs dug up in growth usually survive if you replant them at once at the same depth, leaves on, and water. Tease tangled clumps apart gently, and replant the largest.
  planting_method:
    - Do not cut the sprouts off bulbs that have started growing before planting, as the shoot holds the leaves and flower. Plant them straight away at the normal depth. Firm bulbs with a little surface mould are fine; discard soft or hollow ones.
    - To force bulbs indoors, pot them in autumn and chill them in the dark at 2–9 °C (35–48 °F) for 12–15 weeks, away from fruit. Then bring them into a cool, bright room. Paperwhites and amaryllis need no chilling.
  storage:
    - Hardy bulbs can stay in the ground all year. Dahlias, cannas, gladioli and elephant ears can stay in about zone 8 and warmer if the soil drains; elsewhere lift them and store dry at 5–10 °C (40–50 °F). In zones 9–10, tulips and hyacinths need chilling in a fridge and are grown as annuals.
    - To store dug-up bulbs, let the leaves die down, brush off the soil, dry them for a week and keep them in paper or mesh bags somewhere cool and airy. Never use sealed plastic. Replant spring bulbs the same autumn.
    - A bulb is still good if it is firm and heavy, with a sound base; loose skin, a shoot or a little surface mould does not matter. Throw out any that are soft, hollow, dried up or smelly. Plant forgotten bulbs at once, though they may skip a year's flowers.
  symptoms:
    - Bulb shoots that come up early in a mild winter need no protection. Frost may brown the leaf tips, but the flower buds are usually safe below ground.
    - Bulbs that never come up have usually rotted in wet soil, been eaten by rodents or dried out before planting. Dig one up to see. Firm ones may just be late, or planted very deep.
    - Spring bulbs that sprout in autumn or a mild winter need nothing done. The leaves stop growing when the cold comes and may brown at the tips, but the flower bud is safe underground. Add a light mulch if you like, and do not cut or dig them.
  propagation:
    - Small bulbs or corms clustered on the side of a larger one are offsets. Leave them on, or pull them off when dormant and plant them; they flower in one to three years.
    - Bulbs such as alliums, daffodils and lilies multiply by splitting, so more shoots than you planted is normal and needs nothing done. Lift and divide the clump after the leaves die down, only when it is crowded and the flowers get smaller.
  container: "For a long show in one pot, layer bulbs in autumn: tulips deepest, daffodils above them and crocuses on top, with 5 cm (2 in) of mix between. Keep the pot drained, and in cold regions shelter it from freezing solid."
  fertilizer: Feed bulbs with a general or high-potash fertiliser as their shoots appear, and again after flowering if they are in pots. Bone meal is seldom needed, and attracts digging animals.
  varieties: Bulbs that come back and multiply reliably are daffodils, crocuses, snowdrops, grape hyacinths, squills, alliums and camassia. Most large tulips and hyacinths dwindle after a few years.
