name: bison
kind: livestock
category: ruminant
scientific_name: Bison bison
facts:
  description: Bison are North American wild cattle ranched for lean meat. Bulls weigh up to 900 kg, and cows calve after about nine and a half months. Bison need no shelter but do need strong 1.8 m fences and special handling yards.
