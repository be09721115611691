name: grey leaf spot of maize
kind: disease
category: fungus
aliases: [gray leaf spot, grey leaf spot, cercospora leaf spot]
hosts: [{text: maize, credit: Plant Stress Ontology}]
facts:
  description: Grey leaf spot is a fungal disease of maize in warm, humid weather, worst where maize follows maize.
  symptoms:
    - Narrow, rectangular, tan to grey spots run between the leaf veins.
    - The spots start on lower leaves as small dots with yellow halos.
    - Leaves die early and stalks weaken.
    - Mature lesions are 1.5–6 cm long, with straight, parallel sides and blunt ends.
    - The lesions turn grey with spores in humid weather and merge to blight whole leaves after tasselling.
  cause: Grey leaf spot is caused by the fungus Cercospora zeae-maydis, which survives on surface residue.
  prevention: Grow resistant hybrids and rotate out of maize for at least a year.
  treatment: If grey leaf spot nears the ear leaf around tasselling, spray a locally approved fungicide, following its label.
relations:
  caused_by: [{text: Cercospora zeae-maydis, credit: Plant Stress Ontology}]
  controlled_by: [resistant varieties, crop rotation, tillage]
