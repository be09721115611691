name: hybrid seed
kind: practice
category: planting
aliases: [F1 hybrid]
facts:
  description:
    - Hybrid (F1) seed comes from crossing two chosen parent lines, and gives vigorous, uniform plants whose own seed does not come true. Open-pollinated varieties do come true, and heirlooms are old open-pollinated kinds. Hybrids are not the same as GM crops.
    - Hybrid seed is the first cross of two parent lines, which gives an even, vigorous crop.
  uses: Do not resow grain saved from hybrid paddy, maize, bajra, cotton or sunflower, as the next crop is uneven and yields much less. Seed of ordinary varieties of wheat, paddy and pulses can be saved for about three years.
