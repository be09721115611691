name: NPV
kind: input
category: beneficial
aliases: [nuclear polyhedrosis virus, HaNPV, SlNPV]
facts:
  description: NPV is a natural virus spray that kills one kind of caterpillar, such as gram pod borer or tobacco caterpillar, and harms nothing else.
  uses: Spray the NPV made for your pest in the evening, on small larvae, following the label. The larvae die in four to seven days, hanging from the plant.
