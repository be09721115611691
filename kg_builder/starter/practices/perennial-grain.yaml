name: perennial grain
kind: practice
category: growing system
aliases: [Kernza]
facts:
  description: Perennial grains are sown once and harvested for several years. Kernza (intermediate wheatgrass) yields only about a quarter as much as wheat and declines after three or four harvests, while perennial rice in China yields like ordinary rice for about four years. Deep roots protect the soil, but seed is scarce.
