name: chlormequat
kind: input
category: treatment
aliases: [lihocin, cycocel, chlormequat chloride]
facts:
  description: Chlormequat (Lihocin) is a growth retardant that shortens and stiffens stems.
  uses: Use chlormequat only on a lush crop at risk of lodging, such as heavily fertilised wheat at the first node stage, following the label. A weak or dry crop loses yield from it.
