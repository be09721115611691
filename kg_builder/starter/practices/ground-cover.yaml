name: ground cover
kind: practice
category: planting
aliases: [ground cover plants, lawn alternative]
facts:
  description: Ground covers are low, spreading plants that replace grass and smother weeds. For sun use creeping thyme, sedum, creeping phlox or clover; for shade, bugle, sweet woodruff, wild ginger, epimedium, sedges or mondo grass. Clear perennial weeds first, and mulch until the plants meet.
  varieties:
    - The best ground covers between pavers and stepping stones are creeping or woolly thyme and low sedums in sun, and Irish moss, Corsican mint, mazus or dwarf mondo grass in part shade. All stand light treading. Plant small plugs about 15 cm (6 in) apart.
    - English ivy, periwinkle, wintercreeper, goutweed and creeping Jenny cover ground fast but are invasive in much of North America and hard to remove. Keep them away from woodland, or choose hardy geraniums, epimedium, foamflower or sedges instead.
    - No ground cover stands dogs and play as well as grass. A mix of tall fescue and white clover is the toughest living choice; for shady, worn areas use wood chips or paving.
  spacing: Space most ground cover plants 20–30 cm (8–12 in) apart in staggered rows, about 10–25 to a square metre, and spreading shrubs about 1 m (3 ft) apart. Expect two or three years for full cover. Do not use weed fabric, as runners cannot root through it.
