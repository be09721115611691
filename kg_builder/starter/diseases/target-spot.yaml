name: target spot
kind: disease
category: fungus
aliases: [corynespora leaf spot, leaf spot]
hosts: [tomato, cucumber, {text: soybean, credit: Plant Stress Ontology}, cotton]
facts:
  description: Target spot is a fungal disease of leaves and fruit in warm, humid regions.
  symptoms:
    - Pinpoint leaf spots grow into round, light brown spots with faint rings and yellow margins, starting deep inside the canopy.
    - Tomato fruit gets sunken pits that enlarge and crack in the centre.
    - Spots merge and the inner leaves drop.
    - Leaf lesions start water-soaked and reach about 1 cm, with a pale centre that often cracks and darker concentric circles.
    - Elongated brown lesions form on stems and leaf stalks and can girdle them.
    - Green fruit first shows small brown flecks, and ripe fruit gets large circular craters with velvety dark spores.
  cause: Target spot is caused by the fungus Corynespora cassiicola, which survives in debris and needs long spells of leaf wetness.
  prevention: Rotate crops, clear debris and keep the canopy open to the air.
  treatment: Remove spotted lower leaves and protect the rest with a locally approved fungicide, following its label.
relations:
  caused_by: [{text: Corynespora cassiicola, credit: Plant Stress Ontology}]
  controlled_by: [crop rotation, sanitation, pruning]
