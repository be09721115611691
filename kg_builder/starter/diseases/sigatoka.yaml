name: sigatoka
kind: disease
category: fungus
aliases: [black sigatoka, yellow sigatoka, sigatoka leaf spot, black leaf streak, leaf spot]
hosts: [{text: banana, credit: Plant Stress Ontology}]
facts:
  description: Sigatoka is a fungal leaf spot of banana in warm, wet climates.
  symptoms:
    - Thin yellow or rusty streaks along the veins widen into dark spots with grey centres.
    - Large areas of leaf dry out.
    - Bunches are small and ripen early.
    - Older banana leaves are covered in spindle-shaped brown or black spots with yellow haloes, and look burnt from the edges.
  cause: Sigatoka is caused by Pseudocercospora fungi, whose spores spread in wind and rain.
  prevention: Space plants well, remove spare suckers and improve drainage.
  treatment:
    - Cut off spotted leaves regularly and in the rains protect new ones with a locally approved fungicide, following its label.
    - To control Sigatoka leaf spot in banana, cut off and remove spotted leaves, thin the suckers and improve drainage. In wet weather alternate propiconazole with mancozeb, adding mineral oil or a sticker and following the label.
relations:
  caused_by: [{text: Pseudocercospora fijiensis, credit: Plant Stress Ontology}, Pseudocercospora musae]
  controlled_by: [sanitation, drainage, resistant varieties]
