name: bud necrosis of groundnut
kind: disease
category: virus
aliases: [peanut bud necrosis]
hosts: [peanut, mung bean, black gram, cowpea]
facts:
  description: Bud necrosis is a virus disease of groundnut spread by thrips.
  symptoms:
    - Bud necrosis causes ring spots on young groundnut leaves, death of the top bud and stunted, bushy regrowth.
    - The growing tip turns brown and dries, and side shoots bear small, mottled, distorted leaves.
  treatment: Bud necrosis of groundnut has no cure. Keep a dense stand, grow a border of bajra or sorghum, clear weeds, and control thrips early with imidacloprid seed treatment and a fipronil or thiamethoxam spray, following the label.
relations:
  spread_by: [thrips]
