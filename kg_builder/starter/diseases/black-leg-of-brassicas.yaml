name: black leg of brassicas
kind: disease
category: fungus
aliases: [blackleg, black leg, phoma stem canker, phoma leaf spot]
hosts: [rapeseed, brassica, mustard, radish]
facts:
  description: Black leg of brassicas is a fungal disease that rots the stem base of rapeseed, cabbage and their relatives.
  symptoms:
    - A sunken, dry, grey-brown canker with a black or purple edge girdles the stem near the soil.
    - Pale grey spots on the leaves are dotted with tiny black specks.
    - The roots blacken and rot, and plants are stunted, wilt or topple over.
    - Seedlings get pale lesions on the seed leaves and stem and may die.
    - The black specks (pycnidia) ooze pink spores when wet, and the cut stem base is blackened inside.
  cause: Black leg of brassicas is caused by the fungus Leptosphaeria maculans (Phoma lingam), which survives in seed and stubble and spreads in wind and rain.
  prevention: Sow clean seed of resistant varieties, bury or remove old stalks, and leave three to four years between brassica crops.
  treatment: Cankered plants cannot be cured, so remove them; in rapeseed, a locally approved fungicide used at the first leaf spots, following its label, protects the stems.
relations:
  caused_by: [Leptosphaeria maculans]
  controlled_by: [crop rotation, resistant varieties, sanitation]
