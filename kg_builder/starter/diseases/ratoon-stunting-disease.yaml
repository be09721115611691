name: ratoon stunting disease
kind: disease
category: bacterium
hosts: [sugarcane]
facts:
  description: Ratoon stunting is a bacterial disease of sugarcane spread in setts and on cutting knives.
  symptoms:
    - Ratoon stunting gives thin, short canes and poorer ratoons each year, with tiny orange-red dots inside the joints.
    - Cane grows unevenly, with short internodes and few tillers despite enough water and fertiliser, and no leaf marks.
  treatment: To control ratoon stunting, plant heat-treated or tissue-cultured seed cane, disinfect knives between fields and plough out poor ratoons.
