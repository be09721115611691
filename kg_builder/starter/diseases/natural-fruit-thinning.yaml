name: natural fruit thinning
kind: disease
category: normal
hosts: [apple, pear, plum, peach, cherry, apricot, citrus, persimmon, avocado, mango]
facts:
  description: Natural fruit thinning, or June drop, is a tree's shedding of the fruitlets that it cannot carry.
  symptoms:
    - Pea-sized to marble-sized fruitlets fall a few weeks after blossom, while the tree looks healthy and keeps plenty of others.
    - Tiny fallen fruits have yellow stalks and no holes, scars or grubs.
    - Small green apples, plums or lemons drop in early summer for two or three weeks, and then the fall stops.
  treatment: Shedding surplus fruitlets is normal and needs nothing. Water evenly in dry weather, and thin by hand afterwards if the crop is still crowded.
