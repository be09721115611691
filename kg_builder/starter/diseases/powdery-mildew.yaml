name: powdery mildew
kind: disease
category: fungus
aliases: [mildew, white mildew, powdery mold, oidium, chachiya, चूर्णिल आसिता, oídio, 白粉病, powderymidew, powdary mildew, powdery mildow, bhuri rog]
hosts: [cucurbit, rose, {text: grape, credit: Plant Stress Ontology}, pea, tomato, pepper, {text: wheat, credit: Plant Stress Ontology}, barley, apple, mango, okra, strawberry, black gram, mung bean, mustard, coriander, cumin, jujube, lilac, peony, zinnia, dahlia, begonia, crape myrtle, dogwood, oak, sage, rosemary, african violet, artichoke, astilbe, barberry, borage, calendula, carrot, cashew, chamomile, cherry laurel, chrysanthemum, clematis, clover, columbine, comfrey, coneflower, coreopsis, cosmos, crabapple, currant, dill, elderberry, euonymus, fennel, fenugreek, flax, foxglove, gerbera, gooseberry, hemp, honeysuckle, hop, horse gram, hydrangea, jerusalem artichoke, lantana, lemon balm, lupin, marigold, mint, mulberry, neem, phlox, rubber, serviceberry, spirea, sweet pea, tamarind, tarragon, teak, tulsi, witch hazel, black-eyed susan, viburnum, pansy, rhododendron, maple, american sycamore, magnolia, hawthorn, sunflower, snapdragon, petunia, hollyhock, peach, cherry, sour cherry, apricot, pear, quince, raspberry, blackberry, blueberry, hazelnut, papaya, parsley, parsnip, beet, sugar beet, chard, eggplant, oat, rye, sesame, cluster bean, cowpea, poinsettia, horse chestnut, catnip, bean, kale, turnip, rutabaga, lettuce, bee balm, aster, verbena, delphinium, ninebark, kalanchoe, jade plant, lawn grass, nandina, salvia, pigeon pea, lentil]
facts:
  description: Powdery mildew is a group of fungal diseases that coat leaves with a white, floury growth.
  symptoms:
    - White or grey powdery patches, like flour, spread over the leaves and rub off with a finger.
    - Leaves turn yellow, curl and dry up.
    - Young shoots, buds and fruit may be coated, distorted or russeted.
    - On tomato and pepper the first sign may be light green or bright yellow blotches on top of the leaf, with only a faint powder beneath.
    - The coating starts as small round colonies on shaded, older leaves and stems, and later may hold tiny black spore cases (chasmothecia).
    - Infected grapes turn ash grey and split, and the canes carry reddish-brown, web-like stains.
  cause: Powdery mildew is caused by wind-borne fungi that like mild, dry days, humid nights and shade; most kinds keep to one group of plants.
  prevention: Grow resistant varieties in full sun, space and prune for airflow, and avoid excess nitrogen.
  treatment:
    - Remove the worst leaves and, at the first spots, spray a locally approved sulphur, potassium bicarbonate or oil product, following its label.
    - Do not use sulphur in hot weather or within two weeks of an oil spray, as it scorches leaves.
    - To control powdery mildew on okra (lady's finger), remove the worst leaves and spray wettable sulphur or hexaconazole at the first white patches, repeating after about two weeks, following the label. Do not use sulphur in great heat.
    - For powdery mildew in tomato or chilli crops, remove yellowed lower leaves, improve airflow and spray wettable sulphur, azoxystrobin or hexaconazole on both leaf surfaces, following the label.
    - For powdery mildew in pea, fenugreek or coriander, sow on time and spray wettable sulphur or hexaconazole at the first white patches, following the label. Late-sown crops suffer most.
    - For powdery mildew in mango, spray wettable sulphur as the panicles emerge, and hexaconazole before the flowers open and again after fruit set, following the label. Untreated, it whitens the panicles and makes flowers and fruitlets drop.
    - For powdery mildew in ber, spray wettable sulphur or hexaconazole at flowering, when fruit is pea-sized and again about three weeks later, following the label. Prune yearly and remove wild ber nearby.
    - To control powdery mildew in wheat, spray propiconazole, tebuconazole or wettable sulphur when white, floury patches start to climb to the upper leaves, following the label. Avoid thick sowing and excess urea; shaded parts of the field are hit first.
    - To control powdery mildew in mustard, spray wettable sulphur or hexaconazole if the white coating appears while the pods are still green, following the label. A crop close to ripening needs no spray. Timely sowing usually escapes it.
    - To control powdery mildew in moong, urad or field pea, spray wettable sulphur, hexaconazole or carbendazim at the first white patches, and repeat if it spreads, following the label. Avoid sulphur in great heat.
    - Powdery mildew on flowers and shrubs late in the season is mostly cosmetic. Remove the worst leaves, thin for airflow and keep the roots watered. Potassium bicarbonate, sulphur or horticultural oil protects new growth if started early, following the label; home baking soda sprays can scorch.
  life_cycle:
    - The fungus overwinters in buds, on living plants or as resting bodies on debris.
    - Spores blow onto the leaves and germinate without rain.
    - The fungus grows into white patches on the leaves.
    - New spores form on the patches in about a week.
relations:
  caused_by: [Erysiphe, Podosphaera, {text: Blumeria graminis, credit: Plant Stress Ontology}, Leveillula taurica]
  controlled_by: [resistant varieties, pruning, sulphur, neem oil, horticultural oil]
