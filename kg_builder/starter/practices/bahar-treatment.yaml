name: bahar treatment
kind: practice
category: crop care
aliases: [bahar, ambe bahar, mrig bahar, hasta bahar]
facts:
  description: {text: "Bahar treatment, in India, makes pomegranate, guava or citrus flower in one chosen season. Ambe bahar flowers in January–February, mrig bahar in June–July and hasta bahar in September–October. Fruit ripens about five to six months later in pomegranate and guava, and eight to ten in orange.", conditions: [South Asia]}
  planting_method: For good fruit formation in a bahar, rest the trees without water for one to two months, prune lightly, then manure and irrigate lightly at first. Keep moisture even through flowering, avoid excess nitrogen, encourage bees and spray boron and zinc. Take only one bahar a year.
