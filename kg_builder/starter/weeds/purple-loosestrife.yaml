name: purple loosestrife
kind: weed
category: broadleaf weed
scientific_name: Lythrum salicaria
facts:
  description: Purple loosestrife is a European wetland perennial with square stems and magenta spikes, invasive in North America.
  symptoms: Purple loosestrife forms dense stands in marshes and ditches and sheds vast amounts of seed.
  control: Cut and bag the flower spikes of purple loosestrife, then dig out the whole crown. Leaf beetles are released to control large stands.
