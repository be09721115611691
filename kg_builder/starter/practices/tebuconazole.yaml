name: tebuconazole
kind: input
category: treatment
aliases: [folicur, raxil, nativo]
facts:
  description: Tebuconazole is a systemic triazole fungicide, sold as a spray (Folicur), as a seed dressing (Raxil) and mixed with trifloxystrobin (Nativo).
  uses: Tebuconazole controls smuts as a wheat seed treatment, and rusts, blast, sheath blight and groundnut and soybean leaf diseases as a spray, following the label.
