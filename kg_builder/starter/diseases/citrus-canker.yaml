name: citrus canker
kind: disease
category: bacterium
aliases: [canker, bacterial canker, lemon canker]
hosts: [citrus]
facts:
  description: Citrus canker is a bacterial disease that scabs leaves, twigs and fruit, worst on lime and grapefruit.
  symptoms:
    - Raised, corky brown spots with yellow halos show on both sides of the leaves.
    - Fruit and twigs get rough, crater-like scabs.
    - Leaves and fruit drop early.
    - Lesions begin as pinpoint blisters under the leaf and reach 2–10 mm, with an oily, water-soaked margin.
    - Old leaf lesions may fall out as shot holes, and those on fruit go only rind deep.
  cause: Citrus canker is caused by Xanthomonas citri, which spreads in wind-driven rain and enters leaf miner wounds.
  prevention: Plant certified trees, grow windbreaks and control leaf miners.
  treatment:
    - Prune out cankered twigs in dry weather and protect new growth with a locally approved copper spray, following its label.
    - Citrus canker must be reported in many countries, including the United States and Australia.
    - To control canker in acid lime and lemon, prune and burn spotted twigs before the monsoon, then spray copper oxychloride or Bordeaux mixture on each new flush, following the label. Control leaf miner, whose wounds let the bacteria in, and grow a windbreak.
relations:
  caused_by: [Xanthomonas citri]
  controlled_by: [copper fungicide, pruning, sanitation]
