name: late blight
kind: disease
category: oomycete
aliases: [blight, potato blight, tomato blight, pacheti jhulsa, jhulsa, पछेती झुलसा, tizón tardío, 晚疫病]
hosts: [{text: potato, credit: Plant Stress Ontology}, tomato]
facts:
  description: Late blight is a fast-spreading disease that can destroy potato and tomato crops within days in cool, wet weather.
  symptoms:
    - Large, greasy, grey-green to dark brown blotches spread fast over the leaves, with white fuzz underneath in damp weather.
    - Stems get dark brown or black patches, and whole plants blacken and collapse within days.
    - Tomatoes get firm, greasy brown patches, even while green.
    - Potato tubers have sunken purplish skin over a reddish-brown, grainy rot.
    - Lesions begin as small, irregular, water-soaked spots near leaf tips and edges, often with a pale green border, and cross the veins.
    - The white spore growth (sporulation) rings the edge of lesions on the underside of the leaf, and in dry weather the patches go brown and brittle.
    - Leaf stalks blacken and snap, blighted crops smell foul, and tubers often turn to a wet rot in store.
  cause: Late blight is caused by the water mould Phytophthora infestans, whose spores blow for kilometres and infect wet leaves at about 10–24 °C.
  prevention:
    - Plant certified seed potatoes and resistant varieties, destroy volunteers and cull piles, earth up well and keep the leaves dry.
    - When cool, wet or foggy weather is forecast, protect healthy crops with a locally approved fungicide, following its label.
  treatment:
    - Late blight cannot be cured, so bag or bury infected plants at once and protect the rest with a locally approved fungicide, following its label.
    - Cut off blighted potato tops, wait 2–3 weeks before lifting, and store only sound tubers.
    - To control late blight in a potato crop, spray mancozeb or chlorothalonil before symptoms when weather turns cool, foggy or wet. Once patches appear, alternate cymoxanil-mancozeb, dimethomorph or metalaxyl-mancozeb, following the label. Stop irrigating, earth up well and cut badly blighted haulms two weeks before digging.
    - For late blight on tomato in the field, remove blighted leaves and fruit, stake the plants and keep foliage dry. Spray cymoxanil-mancozeb or dimethomorph at once, and protect with mancozeb or copper while cool, wet weather lasts, following the label.
  life_cycle:
    - The pathogen survives between crops in infected tubers.
    - Spores form on the infected shoots in cool, damp weather.
    - Wind and rain carry the spores to wet leaves.
    - The spores infect the leaves, which make new spores in 3–7 days.
    - Rain washes the spores down to the new tubers.
relations:
  caused_by: [{text: Phytophthora infestans, credit: Plant Stress Ontology}]
  controlled_by: [resistant varieties, sanitation, copper fungicide, crop rotation]
