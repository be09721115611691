name: carbendazim
kind: input
category: treatment
aliases: [bavistin, saaf, bavestin, carbendazime, carbandazim]
facts:
  description: Carbendazim (Bavistin) is a systemic fungicide, also sold mixed with mancozeb (Saaf). Some countries no longer allow it.
  uses: Carbendazim is used as a seed treatment, spray or drench against smuts, wilts, root rots, blast and leaf spots, following the label. Downy mildew, Pythium, Phytophthora and bacteria are not controlled. Do not mix it with Trichoderma.
