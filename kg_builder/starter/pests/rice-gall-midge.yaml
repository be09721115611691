name: rice gall midge
kind: pest
category: insect
scientific_name: Orseolia oryzae
aliases: [gall midge, gall fly, silver shoot, gangai]
hosts: [rice]
facts:
  description: The rice gall midge is a mosquito-like fly whose maggots ruin rice tillers.
  symptoms:
    - Tillers turn into hollow, silvery tubes like onion leaves.
    - Tube-like tillers bear no panicle.
    - Plants are stunted and tiller heavily.
    - A pale maggot or pink pupa lies at the base of the silver shoot, and the adult looks like an orange mosquito.
  prevention: Grow a resistant variety, plant early and plough in ratoons.
  treatment:
    - Galled tillers cannot recover; if silver shoots pass about 5% early in tillering, use a locally approved insecticide, following its label.
    - To control gall midge in paddy, plant early, remove wild grasses and avoid excess urea. At the first silver shoots in early tillering, apply fipronil granules in shallow standing water, or spray fipronil or thiamethoxam, following the label. Treatment after tillering is wasted; where it comes yearly, grow a resistant variety.
  cause: Rice gall midge is favoured by cloudy, rainy weather, late planting and wild rice nearby.
relations:
  controlled_by: [resistant varieties, sanitation]
