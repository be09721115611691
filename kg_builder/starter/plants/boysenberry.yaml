name: boysenberry
kind: crop
category: fruit
aliases: [loganberry, tayberry]
facts:
  description: Boysenberries, loganberries and tayberries are crosses of blackberry and raspberry with long, trailing canes. Plant them 2–2.5 m apart on wires in sun, and cut out the fruited canes after harvest.
