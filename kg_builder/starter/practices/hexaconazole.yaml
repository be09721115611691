name: hexaconazole
kind: input
category: treatment
aliases: [contaf]
facts:
  description: Hexaconazole (Contaf) is a systemic triazole fungicide for sheath blight of paddy, powdery mildews, rusts and tikka leaf spot.
  uses: Spray hexaconazole at the first sign of disease, aiming at the stem bases for sheath blight, following the label. Downy mildew and bacterial diseases are not controlled.
