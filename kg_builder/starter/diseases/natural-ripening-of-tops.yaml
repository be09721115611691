name: natural ripening of tops
kind: disease
category: normal
hosts: [potato, onion, garlic, shallot, ginger, turmeric, daffodil, tulip, hyacinth, crocus, bleeding heart, cyclamen, amaryllis, caladium]
facts:
  description: The leaves of bulbs and tubers die down normally when their season ends.
  symptoms: All the foliage slowly yellows, flops over and dies back after flowering or near harvest, while the bulbs or tubers are firm.
  treatment: Tops dying down at the end of their season is normal. Water less and let the leaves wither, then harvest, or leave flower bulbs to rest.
