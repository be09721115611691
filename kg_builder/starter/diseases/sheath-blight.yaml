name: sheath blight
kind: disease
category: fungus
aliases: [rice sheath blight, banded leaf and sheath blight, 纹枯病]
hosts: [{text: rice, credit: Plant Stress Ontology}, {text: maize, credit: Plant Stress Ontology}, {text: sorghum, credit: Plant Stress Ontology}]
facts:
  description: Sheath blight is a fungal disease of dense, heavily fertilised rice in hot, humid weather.
  symptoms:
    - Oval, greenish-grey patches with brown borders form on the leaf sheaths just above the water line.
    - The patches merge and climb to the upper leaves in a snakeskin pattern.
    - Small brown pellets sit on the patches, and plants lodge and fill poorly.
    - Lesions start water-soaked and 1–3 cm long, then bleach in the centre, with cobwebby threads between tillers.
    - The resting bodies (sclerotia) are white at first and fall off easily once brown.
  cause: Sheath blight is caused by the fungus Rhizoctonia solani, whose resting bodies survive in soil and float to the stems.
  prevention: Avoid close planting and excess nitrogen, keep bunds free of weeds and remove infected stubble.
  treatment:
    - If sheath blight is climbing the plants, drain the field briefly and spray the sheaths with a locally approved fungicide, following its label.
    - To control sheath blight in paddy, kharif or boro, cut back urea, drain for a few days and clear grass from the bunds. When patches appear above the water line, spray hexaconazole, validamycin, thifluzamide or azoxystrobin plus difenoconazole at the base of the plants, and repeat if it keeps climbing, following the label.
    - For banded leaf and sheath blight in maize, strip off the lowest two or three leaves with their sheaths and improve drainage. Spray validamycin or azoxystrobin plus difenoconazole on the lower stalk at first signs, following the label.
  life_cycle:
    - Resting bodies survive between crops in the soil.
    - The resting bodies float on the flood water to the stems.
    - The fungus infects the leaf sheath at the water line and grows up the plant.
    - New resting bodies form on the lesions.
    - The resting bodies drop to the soil by harvest.
relations:
  caused_by: [{text: Rhizoctonia solani, credit: Plant Stress Ontology}]
  controlled_by: [sanitation, Trichoderma, hand weeding]
