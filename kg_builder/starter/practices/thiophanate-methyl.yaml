name: thiophanate-methyl
kind: input
category: treatment
aliases: [roko, topsin, thiophanate, thiofanate methyl]
facts:
  description: Thiophanate-methyl (Roko, Topsin) is a systemic fungicide related to carbendazim, used against blast, sheath blight, anthracnose and root and stem rots.
  uses: Apply thiophanate-methyl (Roko) as a spray, seed treatment, root dip or drench, following the label. Broadcasting the powder with urea or sand spreads it unevenly and is not a labelled method.
