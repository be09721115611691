name: gummy stem blight
kind: disease
category: fungus
aliases: [gummy stem, black rot of cucurbits]
hosts: [watermelon, melon, cucumber, pumpkin, squash, bottle gourd]
facts:
  description: Gummy stem blight is a fungal disease of melons and other cucurbits in warm, wet weather.
  symptoms:
    - Stems crack near the base and ooze amber gum, with tiny black dots on the bark.
    - Brown blotches spread in from the leaf edges.
    - Vines wilt and fruit gets a black rot.
    - Seedlings get water-soaked lesions on the seed leaves and stem and die quickly.
    - Stem cankers turn tan and corky, and the black dots (pycnidia) also form in leaf and fruit lesions.
  cause: Gummy stem blight is caused by Stagonosporopsis fungi, carried on seed, transplants and old vines.
  prevention: Use clean seed, rotate for 2–3 years and avoid overhead watering.
  treatment:
    - Remove dying vines and protect the rest with a locally approved fungicide, following its label.
    - For gummy stem blight in watermelon, gourds or cucumber, keep water off the collar and remove cracked, oozing vines. Spray the stems with mancozeb, thiophanate-methyl or tebuconazole, following the label. Use treated seed and rotate.
relations:
  caused_by: [Stagonosporopsis cucurbitacearum]
  controlled_by: [crop rotation, seed treatment, drip irrigation]
