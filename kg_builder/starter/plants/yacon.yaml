name: yacon
kind: crop
category: root
scientific_name: Smallanthus sonchifolius
facts:
  description: Yacon is an Andean relative of the sunflower with crisp, sweet tubers. Plant crown pieces after frost, 90 cm apart, and dig after 6–7 months. Keep the knobbly crown frost-free for replanting.
