name: fungal leaf spot
kind: disease
category: fungus
aliases: [leaf spot, leaf spot fungus, aaku machha tegulu, aaku macha tegulu, ilai pulli noi]
hosts: [hydrangea, alfalfa, bay laurel, birch, black-eyed susan, bougainvillea, cherry, chrysanthemum, cinnamon, curry leaf, custard apple, elderberry, foxglove, hawthorn, hibiscus, holly, iris, ivy, jamun, lemon balm, lilac, lily of the valley, magnolia, marigold, milkweed, morning glory, mulberry, orchid, palm, pansy, parsley, persimmon, poplar, privet, rhododendron, ryegrass, sapodilla, serviceberry, shasta daisy, sour cherry, spirea, tamarind, tulsi, turmeric, viburnum, yucca, dracaena, dogwood, maple, oak, elm, ash, willow, redbud, crabapple, flowering cherry, cherry laurel, camellia, gardenia, euonymus, forsythia, jasmine, quince, loquat, pear, fig, guava, pomegranate, blueberry, blackberry, raspberry, currant, gooseberry, celery, stevia, mint, basil, lettuce, amaranth, dahlia, phlox, peony, geranium, coneflower, hollyhock, daylily, hosta, gerbera, sunflower, zinnia, rubber plant, fiddle-leaf fig, eucalyptus, sesame, coffee, tea, horse chestnut, lemongrass, bermuda grass, photinia, indian hawthorn, monstera, philodendron, peace lily, pothos, schefflera, dieffenbachia, calathea, mango, coconut, papaya, sweet potato, cassava, cucurbit, mountain laurel]
facts:
  description: Fungal leaf spot is a general name for many leaf diseases of wet weather, which disfigure established plants but seldom kill them.
  symptoms:
    - Round or irregular brown, tan or black spots form on the leaves, often with a dark or purple edge or a yellow halo.
    - Older spots may show rings or tiny black dots, and merge into dead blotches.
    - Spotting usually starts on the lower leaves, which turn yellow and drop early.
    - On shrubs and trees, red or purple speckles with grey centres multiply after wet weather, and the plant thins.
    - On houseplants, dry brown spots with a yellow ring enlarge on leaves that are often wetted.
  cause: Fungal leaf spot is caused by many fungi, such as Septoria, Cercospora and Phyllosticta, whose spores splash from dead leaves onto wet foliage.
  prevention: Water at the base, space and prune plants so that leaves dry quickly, and clear fallen leaves.
  treatment:
    - Pick off and bin spotted leaves and keep the foliage dry; established trees and shrubs rarely need more.
    - If leaf spot strips a plant year after year, protect new growth with a locally approved fungicide, following its label.
    - To control fungal leaf spots in cotton, such as Alternaria, Myrothecium and target spot, spray propiconazole, pyraclostrobin or azoxystrobin plus difenoconazole when round brown spots spread in wet weather, following the label. Give potash and avoid a dense, overfed crop.
    - For leaf spot on field and vegetable crops, remove the worst leaves, avoid wetting the foliage and spray mancozeb or copper oxychloride at the first spots. If it keeps spreading, change to carbendazim plus mancozeb or difenoconazole, following the label. Water-soaked, angular spots are bacterial and need copper.
relations:
  caused_by: [Septoria, Cercospora, Phyllosticta]
  controlled_by: [sanitation, resistant varieties, copper fungicide]
