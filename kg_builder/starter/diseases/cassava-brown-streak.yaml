name: cassava brown streak
kind: disease
category: virus
aliases: [CBSD]
hosts: [cassava]
facts:
  description: Cassava brown streak is a virus of eastern and central Africa, spread in cuttings and by whiteflies.
  symptoms:
    - Cassava brown streak causes yellow patches along the veins of older leaves, and a dry, brown, corky rot inside the roots.
    - Lower leaves show feathery yellow mottling but keep their shape, and green stems have brown streaks.
    - Harvested roots are pinched in places and have hard, yellow-brown dead patches in the flesh.
  control: Against cassava brown streak, plant certified cuttings of a tolerant variety, uproot sick plants and harvest early, before the roots rot.
