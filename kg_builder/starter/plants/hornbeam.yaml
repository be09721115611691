name: hornbeam
kind: plant
category: tree
scientific_name: Carpinus betulus
facts:
  description: Hornbeam makes a dense hedge that stands shade and heavy, damp soil better than beech. Plant bare-root whips 30–45 cm (12–18 in) apart in winter, and trim in late summer.
  pruning: Clip a hornbeam hedge in mid to late summer, and renovate it in late winter, one side a year. Holding dead brown leaves through winter is normal. Hornbeam stands clay and shade better than beech.
