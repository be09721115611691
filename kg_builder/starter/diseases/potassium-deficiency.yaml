name: potassium deficiency
kind: disease
category: deficiency
aliases: [potash deficiency, lack of potassium, K deficiency, nutrient deficiency]
hosts: [plants]
facts:
  description: Potassium deficiency is a nutrient shortage that scorches leaf edges and lowers fruit quality.
  symptoms:
    - The edges and tips of older leaves turn yellow and then brown and scorched, while the middle stays green.
    - Stems are weak and cereals lodge.
    - Fruit is small and ripens unevenly.
    - The marginal scorch spreads inwards between the veins, and the leaves curl and get small dead spots.
    - Tomatoes have hard yellow shoulders and white tissue inside.
    - Older palm fronds are speckled with translucent yellow-orange spots, and old banana leaves turn orange and fold.
  cause: Potassium runs short in sandy or leached soil, in containers and where heavy crops or straw are removed each year.
  prevention: Return compost and crop residues, and apply potash by a soil test.
  treatment:
    - Apply muriate or sulphate of potash, or a high-potash liquid feed; scorched leaves will not recover.
    - Potassium deficiency in banana, coconut and vegetables shows as yellow, then scorched edges on older leaves, with small, poorly filled fruit. Apply muriate of potash to moist soil in split doses; foliar potassium nitrate or sulphate acts faster.
  fertilizer: Potash deficiency in paddy, maize, cotton or soybean shows as yellow, then scorched, tips and edges on the older leaves, with weak stems. Top-dress 20–30 kg muriate of potash per acre on a young crop, or spray 1% potassium nitrate on an older one.
relations:
  controlled_by: [muriate of potash, wood ash, compost, soil testing]
