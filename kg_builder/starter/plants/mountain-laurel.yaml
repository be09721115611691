name: mountain laurel
kind: plant
category: shrub
scientific_name: Kalmia latifolia
facts:
  description: Mountain laurel is a poisonous evergreen shrub for cool, acid, well-drained soil in part shade.
  symptoms: Brown spots on mountain laurel are fungal leaf spot, and pale stippling is lace bug. Rake up leaves, avoid overhead watering and treat lace bugs with insecticidal soap, following the label.
  origin: Mountain laurel is native to the eastern United States, and is the state flower of Connecticut and Pennsylvania.
  toxicity: Mountain laurel leaves poison goats, sheep, cattle and horses, causing drooling, vomiting and collapse. Call a vet at once.
  pruning: Prune mountain laurel just after flowering, and snap off the seed heads. A leggy old shrub regrows from hard cutting in late winter, best spread over three years.
