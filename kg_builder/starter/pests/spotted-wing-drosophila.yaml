name: spotted wing drosophila
kind: pest
category: insect
scientific_name: Drosophila suzukii
aliases: [SWD, fruit fly]
hosts: [raspberry, blackberry, blueberry, strawberry, cherry, grape, elderberry, sour cherry]
facts:
  description: Spotted wing drosophila is a vinegar fly that lays eggs in sound, ripening soft fruit.
  symptoms:
    - Tiny white larvae are found inside ripe berries.
    - Fruit goes soft, leaks and collapses quickly.
    - The male flies have one dark spot on each wing.
    - The tan, red-eyed flies are 2–3 mm long and leave pinprick egg scars in sound fruit.
  prevention: Pick every day or two, remove overripe fruit and cover plants with mesh under 1 mm.
  treatment: Chill fruit straight after picking and bag infested berries; if needed, use a locally approved insecticide, following its label.
  cause: Spotted wing drosophila thrives in mild, humid weather, in dense canopies with overripe or fallen fruit.
  life_cycle:
    - Females lay eggs inside ripening fruit.
    - The eggs hatch into larvae in 1–3 days.
    - The larvae feed in the fruit for about a week.
    - The larvae pupate in the fruit or in the soil.
    - Adults emerge from the pupae, and the last ones overwinter in sheltered litter.
relations:
  controlled_by: [sanitation, row cover, pruning]
