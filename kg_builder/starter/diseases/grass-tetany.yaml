name: grass tetany
kind: disease
category: deficiency
aliases: [grass staggers, hypomagnesaemia]
hosts: [cattle, sheep]
facts:
  description: Grass tetany is a sudden shortage of magnesium in milking cows and ewes grazing lush, heavily fertilised grass.
  symptoms:
    - An animal with grass tetany is twitchy and excitable, staggers, then falls in fits and may die within an hour.
    - A milking cow or ewe on lush spring grass trembles, walks stiffly or is found dead with signs of paddling.
  treatment: Grass tetany needs a vet at once to inject magnesium; keep the animal quiet. Prevent it with magnesium licks and hay on spring grass, and avoid potash on pasture in spring.
