name: biogas
kind: practice
category: husbandry
aliases: [gobar gas, biodigester]
facts:
  description: Biogas is methane-rich gas made by fermenting dung without air. A 2 m³ household plant needs about 50 kg of fresh dung a day, from three to five cattle, mixed with as much water, and cooks for a family. The slurry left is a good manure.
