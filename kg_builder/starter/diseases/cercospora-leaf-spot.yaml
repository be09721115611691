name: cercospora leaf spot
kind: disease
category: fungus
aliases: [leaf spot, cercospora, frogeye leaf spot]
hosts: [beet, sugar beet, chard, chili pepper, bell pepper, mung bean, black gram, cowpea, {text: soybean, credit: Plant Stress Ontology}, okra, eggplant, spinach, hydrangea, rose, crape myrtle, carrot, celery, coffee, sesame, pomegranate, common bean, watermelon, bitter melon, bottle gourd, tobacco, cassava]
facts:
  description: Cercospora leaf spot is a group of fungal diseases of warm, humid weather.
  symptoms:
    - Small round spots with pale grey or tan centres and reddish-purple or brown borders dot the leaves.
    - Older leaves are hit first, and the centres may drop out.
    - Badly spotted leaves yellow and fall.
    - On pepper the circular frog-eye lesions reach about 1 cm, with a whitish centre, a dark ring and a yellow halo, and crack as they dry.
    - Elongated lesions form on stems and leaf stalks, and the centres turn grey and velvety with spores in humid weather.
  cause: Cercospora leaf spot is caused by Cercospora fungi, which survive on seed and fallen leaves and spread by wind and splash.
  prevention: Use clean seed, rotate for 2–3 years, clear fallen leaves and water at the base.
  treatment:
    - Remove spotted leaves, and if the disease keeps spreading use a locally approved fungicide, following its label.
    - To control Cercospora leaf spot in moong, urad and cowpea, spray carbendazim, mancozeb or hexaconazole when grey-centred spots with reddish edges appear, and repeat in humid weather, following the label. Use clean seed and destroy the debris.
relations:
  caused_by: [Cercospora]
  controlled_by: [crop rotation, sanitation, resistant varieties, copper fungicide]
