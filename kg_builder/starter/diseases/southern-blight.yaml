name: southern blight
kind: disease
category: fungus
aliases: [collar rot, stem rot, sclerotium rot, southern stem rot]
hosts: [tomato, pepper, peanut, chickpea, {text: common bean, credit: Plant Stress Ontology}, {text: soybean, credit: Plant Stress Ontology}, eggplant, {text: potato, credit: Plant Stress Ontology}, hosta, lentil, sunflower, carrot, watermelon, melon, sweet potato, elephant foot yam, betel vine, cowpea, ajuga]
facts:
  description: Southern blight, or collar rot, is a soil-borne fungal disease of hot, moist weather.
  symptoms:
    - A white, fan-like mat with tan beads like mustard seeds grows on the stem at soil level.
    - The stem base turns brown and is girdled.
    - The plant yellows, wilts suddenly and dies.
    - A water-soaked lesion at the soil line comes first, and coarse white threads (mycelium) spread from it over the nearby soil.
    - The round resting bodies (sclerotia) are 1–2 mm across and turn from white to reddish brown.
    - Fruit touching the soil gets sunken, yellowish patches that split and collapse.
  cause: Southern blight is caused by the fungus Athelia rolfsii, also called Sclerotium rolfsii, which survives for years in the topsoil.
  prevention: Rotate with cereals, bury debris deeply, solarise beds and keep dead leaves away from stems.
  treatment:
    - Dig out infected plants with the surrounding topsoil and do not compost them.
    - To control stem rot (white fungus) in groundnut, plough deeply, rotate with cereals, treat the seed with tebuconazole and apply Trichoderma with manure or castor cake. Avoid throwing soil onto the stems. Drench affected patches with tebuconazole or hexaconazole, following the label.
    - To control collar rot in gram, lentil and soybean seedlings, remove undecayed stubble, avoid sowing into warm, wet soil and treat the seed with carboxin plus thiram or Trichoderma, following the label. Hold back irrigation while seedlings are dying.
    - For collar rot with white threads and mustard-like grains in tomato, chilli or brinjal fields, remove plants with the surrounding soil and keep trash away from stems. Apply Trichoderma in manure or drench hexaconazole, following the label.
relations:
  caused_by: [{text: Athelia rolfsii, credit: Plant Stress Ontology}]
  controlled_by: [crop rotation, soil solarisation, Trichoderma, sanitation]
