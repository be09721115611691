name: nosema
kind: disease
category: fungus
aliases: [nosemosis, nosema disease]
hosts: [honey bee]
facts:
  description: Nosema is a gut infection of adult bees that shortens their lives.
  symptoms:
    - The colony dwindles in spring, sometimes with brown streaks of droppings on the frames and hive front.
    - Bees crawl at the entrance with swollen abdomens.
    - The colony makes little honey.
  cause: Bees catch nosema by swallowing spores from soiled comb, food or water.
  prevention: To prevent nosema, keep colonies strong, dry and well fed, and renew old comb.
  treatment: Confirm nosema under a microscope, then move the bees onto clean comb, feed them and requeen.
  toxicity: Nosema infects the gut of adult bees only. People and other livestock do not catch it, and the honey is safe to eat.
relations:
  caused_by: [Nosema apis, Nosema ceranae]
