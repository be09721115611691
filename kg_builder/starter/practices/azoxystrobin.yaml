name: azoxystrobin
kind: input
category: treatment
aliases: [amistar, amistar top]
facts:
  description: Azoxystrobin is a broad, systemic fungicide, often sold mixed with difenoconazole (Amistar Top).
  uses: Azoxystrobin mixtures control sheath blight and blast in paddy, rust and mildew in wheat, and leaf blights in maize and cotton. Spray at first signs, and no more than twice a season, following the label.
