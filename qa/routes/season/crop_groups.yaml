# Crops that are planted at the same time of year, for working out a calendar where a region lists none. Model-written.
#
# Where there is frost, `spring` is weeks from the last frost, `until` is the weeks before the first frost at which
# planting must end instead, `autumn` is a second window in weeks from the first frost, and `indoors` is the weeks before
# the last frost to start seed under cover. `like` is the group whose window serves when a region has none for this one.
# `common` crops are offered to one who asks what to plant.
summer field crop:
  spring: [0, 5]
  common: [maize, sorghum, soybean, peanut, sunflower, cowpea]
  others: [rice, cotton, millet, pearl millet, finger millet, foxtail millet, barnyard millet, kodo millet, little millet, teff,
    sesame, pigeon pea, mung bean, black gram, moth bean, horse gram, cluster bean, castor, niger, jute, sunn hemp, dhaincha,
    tobacco, buckwheat, hemp, lablab, Rhodes grass, brachiaria, desmodium, stylo, Guinea grass]
winter grain:
  autumn: [-4, 1]
  common: [wheat, barley]
  others: [oat, rye, triticale, durum wheat]
cool field crop:
  like: winter grain
  spring: [-4, 1]
  common: [chickpea, lentil, mustard]
  others: [rapeseed, toria, flax, safflower, cumin, ajwain, isabgol, grass pea, quinoa, sugar beet, berseem, alfalfa, clover,
    vetch, ryegrass]
warm transplant:
  like: warm vegetable
  spring: [1, 6]
  indoors: [-8, -5]
  common: [tomato, pepper, eggplant, basil]
  others: [chili pepper, bell pepper, tomatillo, ground cherry, cherry tomato, petunia]
warm vegetable:
  spring: [1, 7]
  common: [sweet corn, pumpkin, okra, watermelon, melon, amaranth, marigold, zinnia]
  others: [squash, butternut squash, bitter melon, bottle gourd, ridge gourd, sponge gourd, snake gourd, ash gourd, tinda,
    long melon, lima bean, baby corn, cucurbit, cosmos, nasturtium]
quick warm vegetable:
  like: warm vegetable
  spring: [1, 7]
  until: 11
  common: [bean, cucumber, zucchini]
  others: [common bean, runner bean]
sweet potato: {like: warm vegetable, spring: [3, 7], common: [sweet potato]}
potato: {like: cool vegetable, spring: [-3, 4], common: [potato]}
early vegetable:
  like: cool vegetable
  spring: [-6, 1]
  autumn: [-10, -6]
  common: [pea, spinach, sweet pea]
  others: [broad bean, fenugreek]
salad:
  like: cool vegetable
  spring: [-4, 4]
  autumn: [-9, -4]
  common: [lettuce, radish, turnip, coriander]
  others: [arugula, bok choy, mesclun, endive, kohlrabi, spring onion]
cool vegetable:
  spring: [-3, 4]
  until: 10
  common: [carrot, beet, chard, parsley, dill, calendula]
  others: [fennel, rutabaga, pansy, snapdragon]
cabbage family:
  like: cool vegetable
  spring: [-4, 1]
  autumn: [-14, -9]
  indoors: [-10, -7]
  common: [cabbage, kale, broccoli, cauliflower]
  others: [collard, brussels sprout, brassica]
long cool vegetable:
  like: cool vegetable
  spring: [-4, 2]
  indoors: [-12, -9]
  common: [onion, leek]
  others: [shallot, celery, celeriac]
parsnip: {like: cool vegetable, spring: [-3, 3], others: [parsnip]}
garlic: {like: cool vegetable, autumn: [-1, 5], common: [garlic]}
strawberry: {like: cool vegetable, spring: [-4, 2], common: [strawberry], others: [asparagus, rhubarb]}
tropical root:
  common: [cassava]
  others: [yam, taro, ginger, turmeric, sugarcane, elephant foot yam, napier grass]
tropical tree:
  common: [banana, mango, avocado, papaya]
  others: [citrus, orange, lemon, lime, mandarin, grapefruit, guava, coconut, coffee, cocoa, tea, cashew, macadamia, pineapple,
    passion fruit, jackfruit, lychee, moringa, oil palm, rubber, areca nut, sapodilla, custard apple, dragon fruit, amla,
    pomegranate, black pepper, cardamom, tamarind, jamun, olive]
deciduous tree:
  spring: [-6, 1]
  autumn: [-2, 3]
  common: [apple, peach, grape]
  others: [pear, plum, cherry, apricot, almond, walnut, pecan, hazelnut, chestnut, quince, fig, persimmon, mulberry, kiwifruit,
    blueberry, raspberry, blackberry, currant, gooseberry, rose]
spring bulb:
  autumn: [-3, 5]
  common: [tulip, daffodil]
  others: [crocus, hyacinth]
summer bulb: {spring: [0, 5], common: [dahlia, gladiolus], others: [canna]}
