name: propiconazole
kind: input
category: treatment
aliases: [tilt fungicide]
facts:
  description: Propiconazole is the active ingredient, or salt, of Tilt, a systemic triazole fungicide. Insects, bacteria and viruses are not affected by it.
  uses: Propiconazole (Tilt) is used against rusts, Karnal bunt and powdery mildew in wheat; sheath blight, brown spot, false smut and grain discolouration in paddy; and leaf spots in groundnut. Spray at first signs, or at booting for ear diseases, following the label.
