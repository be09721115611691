name: northern corn leaf blight
kind: disease
category: fungus
aliases: [northern leaf blight, turcicum leaf blight, leaf blight, NCLB]
hosts: [{text: maize, credit: Plant Stress Ontology}, {text: sorghum, credit: Plant Stress Ontology}]
facts:
  description: Northern corn leaf blight is a fungal disease of maize in mild, humid weather.
  symptoms:
    - Long, cigar-shaped, grey-green to tan patches, 3–15 cm long, form on the leaves.
    - Lower leaves are hit first.
    - Patches merge until the leaves look frosted or burnt.
    - Lesions start as small, water-soaked ovals, taper at both ends and are not confined by the veins.
    - In damp weather, olive-black spores make the lesions look dirty, especially underneath.
  cause: Northern corn leaf blight is caused by the fungus Exserohilum turcicum, which survives in maize residue.
  prevention: Grow resistant hybrids, rotate and bury old stalks.
  treatment:
    - If the blight nears the ear leaf around tasselling, spray a locally approved fungicide, following its label.
    - To control turcicum leaf blight in maize, spray mancozeb or azoxystrobin plus difenoconazole when long, cigar-shaped patches appear on the lower leaves before silking, following the label. Bury the residues, rotate and grow a resistant hybrid.
relations:
  caused_by: [{text: Exserohilum turcicum, credit: Plant Stress Ontology}]
  controlled_by: [resistant varieties, crop rotation, tillage]
