name: purple blotch
kind: disease
category: fungus
aliases: [onion purple blotch, onion blight]
hosts: [onion, garlic, leek, shallot]
facts:
  description: Purple blotch is a fungal leaf disease of onion and garlic in warm, humid weather.
  symptoms:
    - Small white, sunken spots grow into oval purple patches with yellow borders.
    - Leaves yellow from the tip and fall over.
    - Bulbs stay small and may rot at the neck.
    - Onion or garlic leaves and seed stalks have long, ringed, purplish-brown lesions and snap at the spot.
  cause: Purple blotch is caused by the fungus Alternaria porri, which survives in debris and often follows thrips damage.
  prevention: Rotate for 3 years, space plants well and control thrips.
  treatment:
    - At the first purple spots, spray a locally approved fungicide, following its label.
    - To control purple blotch in onion and garlic, spray mancozeb with a sticker at the first purple-centred spots, alternating with tebuconazole or difenoconazole, following the label. Control thrips, whose wounds let it in.
relations:
  caused_by: [Alternaria porri]
  controlled_by: [crop rotation, drainage, sanitation]
