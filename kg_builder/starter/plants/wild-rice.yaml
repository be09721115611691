name: wild rice
kind: crop
category: cereal
scientific_name: Zizania palustris
facts:
  description: Wild rice is the dark grain of a North American water grass, a different genus from true rice. Wild rice grows in shallow lakes round the Great Lakes and is farmed in Minnesota and California.
