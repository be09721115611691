name: symphylan
kind: pest
category: insect
aliases: [garden centipede, garden symphylan]
hosts: [spinach, beet, tomato, brassica]
facts:
  description: Symphylans are fast, white, centipede-like soil animals about 6 mm (¼ in) long that eat root tips.
  symptoms:
    - Symphylans cause patches of stunted plants with stubby roots in rich soil, in the same place each year.
    - Tiny, fast, white creatures like centipedes scatter when the root ball is lifted.
  control: Symphylans are hard to eradicate. Till before planting, cut back on manure and compost, set out large transplants and grow potatoes on the patch, which lowers their numbers for the next crop.
