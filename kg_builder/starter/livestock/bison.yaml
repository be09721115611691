name: bison
kind: livestock
category: ruminant
scientific_name: Bison bison
facts:
  description:
    - Bison are North American wild cattle ranched for lean meat. Bulls weigh up to 900 kg, and cows calve after about nine and a half months. Bison need no shelter but do need strong 1.8 m fences and special handling yards.
    - A male bison is a bull, a female a cow and a baby a calf, nicknamed a red dog for its colour. Bison differ from true buffaloes in their shoulder hump, beard and short horns.
  feed: Bison are herbivores that graze prairie grasses and sedges, and sweep snow aside with their heads to feed in winter.
