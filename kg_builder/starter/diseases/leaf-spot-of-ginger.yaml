name: leaf spot of ginger
kind: disease
category: fungus
aliases: [leaf spot, phyllosticta leaf spot, ginger leaf spot]
hosts: [ginger]
facts:
  description: Leaf spot is a fungal disease of ginger during the rains.
  symptoms:
    - Small oval spots with white, papery centres, dark edges and yellow halos form on young leaves.
    - The spots merge and tear.
    - Leaves dry early and rhizomes stay small.
  cause: Ginger leaf spot is caused by the fungus Phyllosticta zingiberi, spread by rain splash.
  prevention: Plant healthy rhizomes, give light shade and clear old leaves.
  treatment:
    - Remove spotted leaves and spray a locally approved fungicide, following its label.
    - To control leaf spot in ginger, remove badly spotted leaves and spray Bordeaux mixture, mancozeb or propiconazole with a sticker as soon as the white, papery spots appear, following the label. Light shade reduces the disease.
relations:
  caused_by: [Phyllosticta zingiberi]
  controlled_by: [sanitation, copper fungicide, crop rotation]
