name: carob
kind: crop
category: fruit
scientific_name: Ceratonia siliqua
facts:
  description: Carob is a drought-hardy Mediterranean evergreen whose sweet pods make a cocoa substitute and animal feed, and whose seeds give locust bean gum. Male and female flowers are usually on separate trees.
  drought_tolerance: Carob is drought tolerant once established, but yields more with water in long dry spells.
  uses: Carob powder is the roasted, ground pod, and has no caffeine and little fat. The seeds give locust bean gum, a thickener, and gave their name to the carat.
