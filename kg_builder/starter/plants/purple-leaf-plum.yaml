name: purple-leaf plum
kind: plant
category: tree
scientific_name: Prunus cerasifera
aliases: [flowering plum, ornamental plum]
facts:
  description: Purple-leaf plum is a small ornamental tree for full sun that often lives only about 20 years. Borers, cankers and black knot cause most dieback; cut out affected branches in dry weather, and water in drought.
  symptoms: Purple-leaf plums live only about 20 years and are prone to borers, cankers and black knot. Small leaf holes are shot hole or beetles, and leaves turning green mean shade. The small fruit is edible, but not the stones.
