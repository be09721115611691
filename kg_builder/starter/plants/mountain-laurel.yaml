name: mountain laurel
kind: plant
category: shrub
scientific_name: Kalmia latifolia
facts:
  description: Mountain laurel is a poisonous evergreen shrub for cool, acid, well-drained soil in part shade.
  symptoms: Brown spots on mountain laurel are fungal leaf spot, and pale stippling is lace bug. Rake up leaves, avoid overhead watering and treat lace bugs with insecticidal soap, following the label.
