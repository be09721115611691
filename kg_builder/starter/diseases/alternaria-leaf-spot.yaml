name: alternaria leaf spot
kind: disease
category: fungus
aliases: [alternaria blight, alternaria, alternaria leaf blight, leaf spot, leaf blight, blight]
hosts: [mustard, brassica, rapeseed, radish, carrot, cumin, sunflower, melon, watermelon, cotton, zinnia, cluster bean, safflower, toria, cucumber, pumpkin, sesame, marigold, apple, pomegranate]
facts:
  description: Alternaria leaf spot, or alternaria blight, is a fungal disease of mustard, cabbage and other crops in mild, damp weather.
  symptoms:
    - Round, dark brown spots with rings like a target form on older leaves, often with a yellow halo.
    - Spots merge and the leaves dry up.
    - Pods, stems and cauliflower or broccoli heads get black spots.
    - Lesions begin as black pinpoints, grow to 1–2 cm with concentric zones of sooty spores, and turn brittle and drop out as shot holes.
    - Seedlings get dark streaks on the stem and may damp off.
    - On carrot, leaflet edges turn dark brown with yellow margins, until the tops look burnt.
  cause: Alternaria leaf spot is caused by Alternaria fungi, carried on seed and debris and spread by wind and rain.
  prevention: Sow clean or treated seed on time, rotate for 3 years and clear crop debris.
  treatment:
    - Remove spotted lower leaves and protect the crop with a locally approved fungicide, following its label.
    - To control leaf spot in cabbage or cauliflower, which shows as brown, ringed spots on outer leaves, remove those leaves and spray mancozeb or chlorothalonil with a sticker, following the label. Use treated seed, destroy stumps and rotate.
    - To control Alternaria blight in mustard, spray mancozeb or iprodione when ringed brown spots appear on the lower leaves, and repeat to protect the pods, following the label. Early sowing, potash and clean seed lessen it.
    - To control Alternaria leaf blight in sunflower, sesame or linseed, sow treated seed and spray mancozeb or propiconazole when dark spots first appear, repeating in wet weather, following the label. Destroy the crop debris.
relations:
  caused_by: [Alternaria]
  controlled_by: [seed treatment, crop rotation, sanitation]
