name: bitter cucumber fruit
kind: disease
category: disorder
hosts: [cucumber, zucchini]
facts:
  description: Stress or stray crossing raises bitter cucurbitacins in the fruit.
  symptoms: Fruit looks normal but tastes bitter, most at the stalk end, after heat or drought.
  treatment: Water evenly, pick young and grow bitter-free varieties. Never eat very bitter courgettes, squash or gourds, which can poison.
