name: sterility mosaic
kind: disease
category: virus
aliases: [pigeon pea sterility mosaic, banjh rog]
hosts: [pigeon pea]
facts:
  description: Sterility mosaic is a virus disease of pigeon pea spread by a microscopic mite.
  symptoms:
    - Sterility mosaic leaves pigeon pea plants bushy and pale, with small, mottled leaves and no flowers or pods.
    - Patches of plants stay green and leafy but never flower, and their leaflets have a light and dark green mosaic.
  treatment: To control sterility mosaic in arhar, grow a resistant variety such as Asha, BSMR 736 or Bahar, destroy ratoon plants and uproot infected ones early. Spray a miticide such as fenazaquin or wettable sulphur at first signs, following the label.
