name: ivy gourd
kind: crop
category: vegetable
scientific_name: Coccinia grandis
aliases: [kundru, tindora, kovakkai, coccinia, little gourd]
facts:
  description: Ivy gourd (kundru) is a perennial tropical climber grown for its small green fruit.
  planting_method: To grow ivy gourd, plant pencil-thick, 25–30 cm cuttings of a good female vine in manured pits 2 m apart at the start of the rains. Train it on a bower, pick twice a week from about three months and prune hard each year.
  uses: Ivy gourd, native to tropical Africa and Asia, is grown for its small green fruits, which are fried or curried. Its young shoots are edible too.
  pests: For pest control in ivy gourd, cut off stems swollen by gall fly, trap fruit flies with cue-lure and spray neem oil for mealybugs and aphids, following the label.
