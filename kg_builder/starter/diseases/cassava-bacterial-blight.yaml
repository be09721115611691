name: cassava bacterial blight
kind: disease
category: bacterium
hosts: [cassava]
facts:
  description: Cassava bacterial blight is spread by cuttings, tools and rain.
  symptoms:
    - Angular, water-soaked leaf spots spread into brown blight, gum oozes from stems and shoot tips die back.
    - Leaves wilt and fall in the rains, leaving bare stems like candles.
  treatment: Plant clean cuttings of tolerant varieties, destroy diseased plants and rotate.
