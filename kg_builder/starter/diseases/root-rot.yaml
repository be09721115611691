name: root rot
kind: disease
category: oomycete
aliases: [crown rot, phytophthora root rot, pythium root rot, jad galan, जड़ गलन, 根腐病]
hosts: [avocado, citrus, tomato, pepper, bean, pea, {text: soybean, credit: Plant Stress Ontology}, cotton, wheat, papaya, apple, strawberry, raspberry, blueberry, azalea, rhododendron, boxwood, yew, lavender, rosemary, succulent, cactus, orchid, aloe vera, pothos, monstera, snake plant, peace lily, fiddle-leaf fig, anthurium, arborvitae, astilbe, bay laurel, beech, bird of paradise, bleeding heart, borage, bougainvillea, buckwheat, butterfly bush, camellia, cassava, castor, catnip, cherry laurel, clover, cluster bean, cowpea, cranberry, curry leaf, dieffenbachia, douglas fir, dracaena, eucalyptus, fenugreek, fern, gardenia, hibiscus, holly, horse gram, hydrangea, ivy, jasmine, juniper, kiwifruit, lantana, leyland cypress, milkweed, money tree, moringa, mulberry, oak, oregano, pansy, parsley, petunia, philodendron, pineapple, poinsettia, poppy, rubber plant, safflower, sage, sago palm, soursop, spider plant, stevia, sweet alyssum, tarragon, tea, thyme, tulsi, wisteria, witch hazel, yucca, ZZ plant, african violet, alfalfa, artichoke, asparagus, coreopsis, foxglove, gerbera, hosta, rhubarb, shasta daisy, walnut, chestnut, fir, begonia, geranium, impatiens, cyclamen, chrysanthemum, snapdragon, palm, amaryllis, basil, mint, dogwood, viburnum, lilac, olive, peach, cherry, almond, macadamia, passion fruit, spinach, lentil, blackberry, rose, pine, plumeria, dragon fruit, vanilla, japanese maple, cucurbit, eggplant, okra, chickpea, peanut, carrot, beet, maize, mango, guava, grape, pear, plum, fig, alocasia, calathea, chinese evergreen, chinese money plant, peperomia, hoya, schefflera, syngonium, echeveria, haworthia, christmas cactus, lucky bamboo, ponytail palm, areca palm, parlour palm, kalanchoe, string of pearls, desert rose, tradescantia, weeping fig, heather, daphne]
facts:
  description: Root rot is the decay of roots by moulds and fungi, most often in soil that stays wet.
  symptoms:
    - Roots are brown or black, mushy and foul-smelling instead of firm and white.
    - The plant wilts although the soil is wet, and its leaves turn yellow and drop.
    - The stem base goes dark and soft, and trees thin out and die back.
    - Fine feeder roots are few or missing, and the outer layer (cortex) of larger roots slips off to leave a thread-like core.
    - Avocado trees have small, pale, wilted leaves, a sparse canopy, black, brittle feeder roots and often a heavy set of small fruit.
    - Shrubs and trees with root rot look thirsty although the soil is wet, with dull, yellowing leaves, dieback and brown tissue under the bark at the base. Badly affected plants seldom recover. Improve the drainage, and replant on a mound with something that stands wet soil.
  cause: Root rot is caused by Phytophthora, Pythium and other soil organisms that attack roots weakened by overwatering or poor drainage.
  prevention: Plant in free-draining soil, raised beds or pots with holes, and let the surface dry between waterings.
  treatment:
    - To save a potted plant from root rot, cut off the mushy roots, repot in fresh, free-draining mix and water less.
    - In the ground, improve drainage, remove dying plants and replant with a tolerant species or rootstock.
    - To control root rot in paddy, drain the stagnant water and let the soil air for several days, then irrigate lightly and give zinc and potash. Hold back urea until white roots appear. If stem bases are rotting too, remove those hills and apply Trichoderma with compost, or drench with carbendazim, following the label.
    - To control root rot and foot rot in wheat, avoid heavy irrigation, drain low spots and give a light top dressing to help new roots. Apply Trichoderma in compost or drench small patches with carbendazim, following the label; dead plants will not recover. Next season treat the seed with carboxin plus thiram and avoid sowing into warm soil.
    - To control root rot in cotton, pull out the dead plants and drench the soil round the neighbouring healthy ones with carbendazim or Trichoderma, following the label. Avoid drought followed by flooding. Next season treat the seed, add Trichoderma-enriched manure, and rotate with a cereal or intercrop with moth bean.
    - To control root rot in guar, moong, urad and soybean, treat the seed with Trichoderma or carboxin plus thiram, sow on ridges and rotate with a cereal. In the crop, drain the field, remove dead plants and drench the patches with carbendazim, following the label.
relations:
  caused_by: [Phytophthora, Pythium, Rhizoctonia solani, Fusarium]
  controlled_by: [drainage, raised bed, Trichoderma, resistant varieties, crop rotation]
