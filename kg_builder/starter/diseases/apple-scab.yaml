name: apple scab
kind: disease
category: fungus
aliases: [scab]
hosts: [apple, crabapple, hawthorn]
facts:
  description: Apple scab is a fungal disease of apple leaves and fruit that is worst after wet springs.
  symptoms:
    - Olive-green to black velvety spots form on the leaves.
    - Fruit gets dark, corky scabs and may crack or grow lopsided.
    - Spotted leaves turn yellow and drop by midsummer.
    - Young lesions have feathery, indistinct margins, often start under the leaf and later pucker the blade.
    - Leaf stalks and flower stalks are also spotted, and late infections show as black pinpoint spots on stored fruit.
  cause: Apple scab is caused by the fungus Venturia inaequalis, whose spores come from last year's fallen leaves in wet weather.
  prevention: Plant resistant varieties, clear fallen leaves in autumn and prune for an open canopy.
  treatment: Where scab returns each year, protect new growth from bud break with a locally approved fungicide, following its label.
  life_cycle:
    - The fungus overwinters in fallen leaves.
    - Spores form in the fallen leaves in early spring.
    - Rain releases the spores, which blow onto young leaves and fruit.
    - The spores germinate on wet leaves, and spots appear in 9–17 days.
    - New spores form on the spots through summer and splash onto other leaves and fruit.
    - Infected leaves fall to the ground in autumn.
relations:
  caused_by: [Venturia inaequalis]
  controlled_by: [sanitation, resistant varieties, sulphur, pruning]
