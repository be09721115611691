name: hornbeam
kind: plant
category: tree
scientific_name: Carpinus betulus
facts:
  description: Hornbeam makes a dense hedge that stands shade and heavy, damp soil better than beech. Plant bare-root whips 30–45 cm (12–18 in) apart in winter, and trim in late summer.
