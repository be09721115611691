name: ant
kind: pest
category: insect
aliases: [black ant, red ant, chinti, चींटी, hormiga, 蚂蚁]
hosts: [citrus, lawn grass, cowpea, okra, potato, strawberry, rose, hibiscus, dragon fruit, peony]
facts:
  description: Ants seldom harm plants directly, but many protect aphids, scales and mealybugs for their honeydew.
  symptoms:
    - Trails of ants run up and down the stems, usually to sticky colonies of sap suckers.
    - Small heaps of fine soil appear in lawns, beds or pots.
    - Plants over a nest may wilt.
  prevention: Control aphids and scales, and put sticky bands over a protective wrap on tree trunks.
  treatment:
    - Most ants can be left alone; where they are a problem, use a locally approved ant bait, following its label.
    - Ants on peony buds are only drinking nectar and do no harm.
  cause: Ants on plants are usually after honeydew from aphids, scale insects or mealybugs, and they nest in dry, undisturbed soil.
relations:
  controlled_by: [sanitation, integrated pest management]
