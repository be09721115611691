name: septoria leaf spot
kind: disease
category: fungus
aliases: [septoria, leaf spot, septoria blight]
hosts: [tomato]
facts:
  description: Septoria leaf spot is a fungal disease that strips tomato leaves in wet summers but seldom touches the fruit.
  symptoms:
    - Many small round spots, 2–3 mm across, with grey or tan centres and dark brown edges, pepper the lower leaves.
    - Tiny black dots sit in the middle of the spots.
    - Leaves turn yellow, shrivel and fall from the bottom up, while the fruit stays unspotted.
    - The first signs are water-soaked, circular spots on the underside of old leaves, usually after the first fruit sets.
    - The black dots are fruiting bodies (pycnidia), and the spots may have a narrow yellow halo but no target rings.
    - Smaller, more elongated spots form on leaf stalks (petioles), stems and the calyx.
  cause: Septoria leaf spot is caused by the fungus Septoria lycopersici, which lives on old tomato debris and nightshade weeds and spreads by splashing water.
  prevention: Clear old vines, rotate for 2–3 years, mulch, stake and water at the base.
  treatment: Pick off spotted leaves when dry and protect the rest with a locally approved fungicide, following its label.
  life_cycle:
    - The fungus overwinters in crop debris and on related weeds.
    - Rain splashes spores onto the lower leaves.
    - Spots appear on the leaves in about a week.
    - New spores form in black specks in the spots and splash up the plant.
relations:
  caused_by: [{text: Septoria lycopersici, credit: Plant Stress Ontology}]
  controlled_by: [sanitation, mulch, crop rotation, copper fungicide]
