name: iron toxicity
kind: disease
category: disorder
aliases: [bronzing of rice]
hosts: [rice]
facts:
  description: Iron toxicity, or bronzing, affects lowland rice on acid, poorly drained soil, where flooding frees too much iron.
  symptoms:
    - With iron toxicity, tiny brown spots spread from the tips of lower rice leaves until they look bronze; roots are coated dark brown and the water carries a rusty, oily scum.
    - Rice in waterlogged, acid lowland turns orange or purplish brown, stays stunted and tillers poorly.
  treatment: To correct iron toxicity in paddy, drain the field at intervals, divert seepage from higher ground and give extra potash and phosphorus. Lime the soil before the next crop and grow a tolerant variety.
