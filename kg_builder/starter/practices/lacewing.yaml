name: lacewing
kind: input
category: beneficial
aliases: [green lacewing]
facts:
  description: Green lacewings are delicate insects with net-veined wings that lay their eggs on hair-like stalks.
  uses: Lacewing larvae eat aphids, thrips, mites, mealybugs and moth eggs.
  life_cycle:
    - Lacewings lay stalked eggs on leaves.
    - The eggs hatch into larvae within a week.
    - The larvae feed on aphids for 2–3 weeks.
    - The larvae pupate in silk cocoons on the plant.
    - Adults emerge from the cocoons in 1–2 weeks.
