name: aphid
kind: pest
category: insect
aliases: [greenfly, blackfly, plant louse, plant lice, mahu, mahoo, chepa, tela, moyla, माहू, pulgón, 蚜虫]
hosts: [rose, tomato, pepper, brassica, mustard, wheat, barley, maize, cotton, potato, okra, eggplant, cucurbit, bean, cowpea, pea, lentil, soybean, lettuce, spinach, coriander, cumin, citrus, apple, plum, cherry, peach, banana, papaya, taro, strawberry, hibiscus, milkweed, nasturtium, chrysanthemum, alfalfa, american sycamore, apricot, artichoke, bamboo, barberry, basil, beech, beet, birch, black-eyed susan, bleeding heart, borage, bougainvillea, buckwheat, calendula, carrot, celery, chamomile, chard, clematis, clover, cluster bean, coreopsis, cosmos, crabapple, crape myrtle, currant, cyclamen, dahlia, daylily, dill, elderberry, fennel, fenugreek, fir, flowering cherry, foxglove, geranium, hawthorn, hemp, honeysuckle, hop, horse gram, hydrangea, ivy, lablab, leyland cypress, lily, lupin, maple, mesclun, mint, morning glory, oat, oleander, oregano, pansy, parsley, passion fruit, peanut, pecan, petunia, pomegranate, poppy, privet, quince, quinoa, radish, rapeseed, rhubarb, rye, safflower, shasta daisy, snapdragon, sorghum, sour cherry, spirea, spruce, stevia, sugar beet, sugarcane, sweet alyssum, sweet pea, thyme, tobacco, tomatillo, triticale, tulip, tulsi, vetch, viburnum, willow, wisteria, zinnia, amaranth, arugula, asparagus, blackberry, raspberry, blueberry, gooseberry, pear, asian pear, almond, walnut, hazelnut, guava, sunflower, gardenia, camellia, gerbera, impatiens, begonia, iris, gladiolus, hollyhock, columbine, coneflower, marigold, orchid, jasmine, oak, elm, ash, poplar, pine, sage, lemon balm, catnip, parsnip, sweet potato, mung bean, black gram, ground cherry, curry leaf, moringa, tea, cocoa, coffee, dogwood, euonymus, peace lily, spider plant, anthurium, finger millet, chives, sedum]
facts:
  description: Aphids are small, soft, sap-sucking insects that breed very fast, and many spread plant viruses.
  symptoms:
    - Clusters of tiny, soft, pear-shaped green, black, grey or yellow bugs crowd on shoot tips, buds and the underside of leaves.
    - Young leaves curl, pucker and turn yellow.
    - Leaves are sticky, with white shed skins, ants and black sooty mould.
    - The insects are 1–3 mm long, winged or wingless, and slow-moving, with a pair of tubes (cornicles) at the rear.
    - Heavy colonies stunt and distort shoots, cause dead spots on leaves and coat everything below in shiny honeydew.
  prevention: Avoid excess nitrogen, check new growth often and grow flowers that attract ladybirds and hoverflies.
  treatment:
    - Knock aphids off with a jet of water or squash them, and if they persist spray a locally approved insecticidal soap or neem product, following its label.
    - In field crops, spray aphids only when they pass the local threshold and natural enemies are few, using a locally approved insecticide, following its label.
  life_cycle:
    - Aphids overwinter as eggs on trees and shrubs, or breed all year in warm places.
    - The eggs hatch into wingless females in spring.
    - The females give birth to live young without mating.
    - The young mature in 7–10 days in warm weather.
    - Winged aphids fly to new plants when colonies get crowded.
    - In autumn, mated females lay eggs on the winter host.
  cause: Aphids fly in or arrive on new plants, and multiply on soft growth from too much nitrogen, especially where ants guard them or sprays have killed their enemies.
relations:
  controlled_by: [ladybird, insecticidal soap, neem oil, horticultural oil, row cover]
