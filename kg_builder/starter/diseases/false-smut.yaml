name: false smut
kind: disease
category: fungus
aliases: [rice false smut, green smut, haldi rog, smut]
hosts: [{text: rice, credit: Plant Stress Ontology}, {text: maize, credit: Plant Stress Ontology}]
facts:
  description: False smut is a fungal disease that turns individual rice grains into balls of spores.
  symptoms:
    - A few grains in each panicle become velvety yellow-orange balls about 1 cm across.
    - The balls later turn greenish black and powdery.
    - Nearby grains are often empty, while the leaves look normal.
    - Each spore ball starts small and whitish between the husks (glumes), covered by a membrane that later bursts.
  cause: False smut is caused by the fungus Ustilaginoidea virens and is favoured by rain at flowering and heavy nitrogen.
  prevention: Use clean seed and avoid late nitrogen; where false smut recurs, spray at booting with a locally approved fungicide, following its label.
  treatment:
    - Spraying is useless once smut balls show, so bag and remove those panicles and do not save the seed.
    - "To control false smut (haldi rog) in paddy, spray propiconazole or copper hydroxide at the boot stage, before the ears emerge, following the label. Once yellow-green balls show, spraying is useless: bag and remove those ears. Avoid late urea and do not save the seed."
relations:
  caused_by: [{text: Ustilaginoidea virens, credit: Plant Stress Ontology}]
  controlled_by: [sanitation, seed treatment, resistant varieties]
