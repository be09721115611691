name: royal poinciana
kind: plant
category: tree
scientific_name: Delonix regia
aliases: [gulmohar, flamboyant tree]
facts:
  description: Royal poinciana or gulmohar is a wide, frost-tender tree from Madagascar with ferny leaves and scarlet flowers. Seedlings take 5–12 years to bloom. Plant it in full sun, well away from paving.
