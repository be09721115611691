name: pea and bean weevil
kind: pest
category: insect
scientific_name: Sitona lineatus
hosts: [pea, broad bean]
facts:
  description: The pea and bean weevil is a small grey-brown beetle that feeds on leaf edges.
  symptoms: Even, U-shaped notches scallop the edges of young leaves.
  treatment: Established plants outgrow the damage. Cover seedlings with fleece and keep them watered.
