name: caterpillar
kind: pest
category: insect
aliases: [sundi, illi, leaf-eating caterpillar, green caterpillar, इल्ली, सुंडी, oruga, 毛虫, caterpiller, catterpiller, catterpillar]
hosts: [brassica, tomato, pepper, maize, rice, wheat, cotton, soybean, chickpea, lettuce, basil, parsley, dill, rose, apple, citrus, oak, amla, black walnut, bougainvillea, butterfly bush, curry leaf, flowering cherry, guava, hawthorn, kiwifruit, marigold, nasturtium, oleander, poplar, redbud, jamun, geranium, petunia, chrysanthemum, dahlia, zinnia, sunflower, canna, hibiscus, jasmine, snapdragon, hollyhock, mint, sage, fennel, celery, spinach, chard, amaranth, moringa, sweet potato, passion fruit, boxwood, birch, willow, elm, maple, teak, castor, blueberry, grape, plum, cherry, pear, walnut, pecan, tea, alfalfa, coconut, finger millet, bean, pea, okra, eggplant, cucurbit, beet, strawberry, mango, banana, peanut, sorghum, raspberry]
facts:
  description: Caterpillars are the larvae of moths and butterflies, and they chew leaves, stems or fruit.
  symptoms:
    - Leaves, buds or fruit have chewed holes, with dark pellets of droppings nearby.
    - Soft, worm-like green, brown, striped or hairy larvae hide on the plant.
    - Some kinds roll or web leaves together.
    - Black or green specks of frass collect on leaves below stripped shoots, and flower buds are bored hollow.
    - Something eats large, irregular pieces out of the leaves, leaving the thick veins and no slime.
  prevention: Check plants twice a week for eggs, and net small crops to keep moths and butterflies off.
  treatment: Pick caterpillars off wearing gloves, or treat young ones while they feed in the open with a locally approved Bacillus thuringiensis spray, following its label.
  life_cycle:
    - A moth or butterfly lays eggs on or near the plant.
    - The eggs hatch into caterpillars.
    - The caterpillars feed and moult several times.
    - The caterpillars turn into pupae.
    - Adult moths or butterflies emerge from the pupae to mate and lay.
  cause: Caterpillars hatch from eggs that butterflies and moths lay on their food plants, and build up in warm weather where natural enemies are few.
  control: To deal with caterpillars on garden plants, pick them off, wearing gloves for hairy ones, or spray Bt or spinosad while they are small, following the label. Bt takes a few days to kill and does not work on sawfly larvae. A few on a healthy tree or shrub can be left for the birds.
