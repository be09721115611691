name: guttation
kind: disease
category: normal
hosts: [monstera, pothos, philodendron, alocasia, elephant ear, dieffenbachia, peace lily, calla lily, taro, tomato, strawberry, cucumber]
facts:
  description: Guttation is the release of spare water through pores at the leaf edge.
  symptoms:
    - Clear drops of water hang from leaf tips or line the edges in the morning, as if the plant were crying or sweating.
    - Leaves drip after watering, and the drops may dry to a faint white crust.
    - Beads of water form overnight at the tips of healthy leaves and leave small puddles below.
  treatment: Guttation is normal and needs nothing. If a pot plant drips every day, let the compost dry a little more between waterings.
