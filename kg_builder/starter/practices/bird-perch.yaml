name: bird perch
kind: practice
category: crop protection
facts:
  description: Bird perches are T-shaped sticks from which drongos and mynas hunt caterpillars in a crop.
  uses: Put up 15–20 bird perches per acre, about half a metre above gram, soybean, cotton or paddy. Remove them when cereal grain starts to fill.
