name: livestock guardian dog
kind: practice
category: husbandry
aliases: [guard dog for livestock]
facts:
  description: A livestock guardian dog, such as a Maremma, Anatolian or Great Pyrenees, lives with the flock and drives off predators. Rear it among the stock from about eight weeks, and supervise it until two years old. It needs good fences and barks at night.
