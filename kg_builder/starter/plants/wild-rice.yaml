name: wild rice
kind: crop
category: cereal
scientific_name: Zizania palustris
facts:
  description: Wild rice is the dark grain of a North American water grass, a different genus from true rice. Wild rice grows in shallow lakes round the Great Lakes and is farmed in Minnesota and California.
  origin: Minnesota and California grow most of the world's cultivated wild rice. Natural stands grow in shallow lakes round the Great Lakes, where the Ojibwe harvest it by knocking the grain into canoes.
