name: validamycin
kind: input
category: treatment
aliases: [sheathmar]
facts:
  description: Validamycin is a fungicide for sheath blight of paddy and other Rhizoctonia diseases.
  uses: Spray validamycin on the lower stems at the first sheath blight patches, following the label. Blast and bacterial blight are not controlled.
