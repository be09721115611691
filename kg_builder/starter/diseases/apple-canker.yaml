name: apple canker
kind: disease
category: fungus
aliases: [nectria canker, european canker]
hosts: [apple, pear, crabapple]
facts:
  description: Apple canker is a fungal bark disease of wet climates.
  symptoms:
    - Sunken patches of cracked, flaking bark form in rings round a bud or wound, and the shoot above dies.
    - Old cankers have swollen edges and tiny red dots in winter.
    - A branch is ringed by shrunken, papery bark, and fruit may rot at the eye.
  treatment: Cut back to clean wood in dry weather, destroy the prunings and improve drainage.
