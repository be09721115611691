name: millipede
kind: pest
category: insect
facts:
  description: Millipedes are slow, many-legged animals that curl up when touched and feed on rotting plant matter.
  symptoms: Millipedes gather under pots and mulch, and only occasionally nibble seedlings or damaged fruit. Centipedes, which are flat and fast, are useful predators.
  control: Millipedes do not bite and seldom need control. Reduce damp leaf litter, raise pots off the ground and water less. Wash your hands after touching them, as their fluid can irritate skin and a pet's mouth.
