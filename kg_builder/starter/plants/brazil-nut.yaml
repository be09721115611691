name: brazil nut
kind: crop
category: nut
scientific_name: Bertholletia excelsa
facts:
  description: Brazil nuts are the seeds of a giant Amazon tree, packed 10–25 in a hard, round pod. Nearly all are gathered wild, chiefly in Bolivia and Brazil, as the flowers depend on large forest bees.
  origin: Nearly all Brazil nuts are gathered from wild trees in the Amazon rainforest, and Bolivia, not Brazil, is the largest exporter.
  reproduction: Brazil nut flowers are pollinated by large, strong forest bees. The seeds are dispersed by the agouti, a rodent that gnaws open the woody fruit and buries the nuts.
  uses: Brazil nuts are the richest food source of selenium, and one nut can supply more than a day's need. Eat only one to three a day, since too much selenium is harmful.
