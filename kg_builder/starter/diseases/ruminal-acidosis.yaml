name: ruminal acidosis
kind: disease
category: disorder
aliases: [grain overload, acidosis, grain poisoning]
hosts: [cattle, goat, sheep, buffalo]
facts:
  description: Ruminal acidosis follows a sudden large feed of grain, bread, cooked rice or fruit, which ferments to acid in the stomach and can kill within a day or two.
  symptoms:
    - An animal with acidosis is dull, stops eating and cudding, has a sloshy, swollen belly and sour diarrhoea, and may stagger and go down.
    - After gorging on grain, bread or cooked rice, an animal acts drunk, grinds its teeth and passes loose, pale dung.
  treatment: If an animal has gorged on grain, call a vet at once without waiting for signs. Remove all grain and offer hay; the vet may give baking soda or another antacid, and fluids. Lock feed stores, and raise grain rations over two to three weeks.
