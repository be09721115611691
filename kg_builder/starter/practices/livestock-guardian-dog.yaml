name: livestock guardian dog
kind: practice
category: husbandry
aliases: [guard dog for livestock]
facts:
  description: A livestock guardian dog, such as a Maremma, Anatolian or Great Pyrenees, lives with the flock and drives off predators. Rear it among the stock from about eight weeks, and supervise it until two years old. It needs good fences and barks at night.
  housing: Raise a livestock guardian pup beside the stock from about eight weeks, but supervise it with poultry and newborns until it is about two. Expect night barking and roaming, so it needs good fences and tolerant neighbours.
