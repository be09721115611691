name: rice blast
kind: disease
category: fungus
aliases: [blast, leaf blast, neck blast, node blast, paddy blast, jhonka, झोंका, 稻瘟病]
hosts: [{text: rice, credit: Plant Stress Ontology}, finger millet, pearl millet, {text: wheat, credit: Plant Stress Ontology}, foxtail millet]
facts:
  description: Blast is a destructive fungal disease that attacks the leaves, nodes and panicle neck of rice.
  symptoms:
    - Leaves get eye-shaped or spindle-shaped spots with grey centres and brown edges.
    - The neck below the panicle turns black and breaks, leaving white, empty grains.
    - Nodes blacken and snap, and badly hit nurseries look burnt.
    - Lesions begin as small, water-soaked, grey-green dots and grow into diamonds 1–1.5 cm long with pointed ends.
    - A brown collar rot where the blade meets the sheath can kill the whole leaf.
  cause: Blast is caused by the fungus Magnaporthe oryzae, also called Pyricularia oryzae, and is favoured by cool nights, long dews and heavy nitrogen.
  prevention: Sow clean, treated seed of a resistant variety, split the nitrogen and keep paddy fields from drying out.
  treatment:
    - When blast spots appear, hold back nitrogen and spray a locally approved fungicide, following its label.
    - Sprays against neck blast work best from late booting to heading.
    - To control blast in paddy, stop urea, keep water in the field and spray tricyclazole, isoprothiolane, kasugamycin or tebuconazole plus trifloxystrobin when the first eye-shaped spots appear, following the label. Repeat at heading if the weather stays humid. Next season, treat the seed and grow a resistant variety.
    - Neck blast (gardan tod) in paddy must be prevented, as a blackened neck cannot recover. Spray tricyclazole, isoprothiolane or azoxystrobin plus difenoconazole at late booting and again when the ears have emerged, following the label. Avoid late urea and do not let the field dry.
    - For organic control of rice blast, treat the seed and seedling roots with Pseudomonas fluorescens and spray it from tillering, following the label. Grow a resistant variety, go easy on rich manure, keep the field flooded and compost infected straw.
  life_cycle:
    - The fungus survives between crops in straw, seed and grasses.
    - Spores blow onto leaves wet with dew and infect them.
    - Spots form on the leaves in about a week.
    - New spores form on the spots in humid weather.
    - Late spores infect the panicle neck.
relations:
  caused_by: [{text: Magnaporthe oryzae, credit: Plant Stress Ontology}]
  controlled_by: [resistant varieties, seed treatment, sanitation]
