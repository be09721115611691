name: elephant foot yam
kind: crop
category: root
scientific_name: Amorphophallus paeoniifolius
aliases: [suran, jimikand, zimikand, senai kizhangu]
facts:
  description: Elephant foot yam is a tropical aroid grown for its single large corm, which is cooked as a vegetable.
  diseases: For collar rot in elephant foot yam, improve drainage, dip seed corms in a Trichoderma and cow-dung slurry, and drench around affected plants with a fungicide such as captan, following the label.
