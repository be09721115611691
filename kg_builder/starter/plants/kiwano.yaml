name: kiwano
kind: crop
category: fruit
scientific_name: Cucumis metuliferus
aliases: [horned melon, african horned cucumber]
facts:
  description: Kiwano, or horned melon, is a frost-tender African vine with spiny orange fruit and green jelly-like pulp. It is grown like a cucumber but needs about 120 warm days.
  pollination: "Kiwano needs pollination: each vine bears separate male and female flowers, and bees carry the pollen, so one plant is enough. Indoors, brush pollen from a male into the female, which has a tiny spiny fruit behind it."
  origin: The kiwano or horned melon comes from southern and central Africa, and is unrelated to the kiwifruit.
