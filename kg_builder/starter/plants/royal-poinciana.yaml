name: royal poinciana
kind: plant
category: tree
scientific_name: Delonix regia
aliases: [gulmohar, flamboyant tree]
facts:
  description:
    - Royal poinciana or gulmohar is a wide, frost-tender tree from Madagascar with ferny leaves and scarlet flowers. Seedlings take 5–12 years to bloom. Plant it in full sun, well away from paving.
    - A gulmohar flower has four scarlet petals and a fifth streaked with white and yellow. The seeds form in flat, woody pods up to 60 cm long, as the tree is a legume.
