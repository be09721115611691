name: aphid
kind: pest
category: insect
aliases: [greenfly, blackfly, plant louse, plant lice, mahu, mahoo, chepa, tela, moyla, माहू, pulgón, 蚜虫, mahun, mahoon, aphis, chempa, afid, aphit, mava, asuvini]
hosts: [rose, tomato, pepper, brassica, mustard, wheat, barley, maize, cotton, potato, okra, eggplant, cucurbit, bean, cowpea, pea, lentil, soybean, lettuce, spinach, coriander, cumin, citrus, apple, plum, cherry, peach, banana, papaya, taro, strawberry, hibiscus, milkweed, nasturtium, chrysanthemum, alfalfa, american sycamore, apricot, artichoke, bamboo, barberry, basil, beech, beet, birch, black-eyed susan, bleeding heart, borage, bougainvillea, buckwheat, calendula, carrot, celery, chamomile, chard, clematis, clover, cluster bean, coreopsis, cosmos, crabapple, crape myrtle, currant, cyclamen, dahlia, daylily, dill, elderberry, fennel, fenugreek, fir, flowering cherry, foxglove, geranium, hawthorn, hemp, honeysuckle, hop, horse gram, hydrangea, ivy, lablab, leyland cypress, lily, lupin, maple, mesclun, mint, morning glory, oat, oleander, oregano, pansy, parsley, passion fruit, peanut, pecan, petunia, pomegranate, poppy, privet, quince, quinoa, radish, rapeseed, rhubarb, rye, safflower, shasta daisy, snapdragon, sorghum, sour cherry, spirea, spruce, stevia, sugar beet, sugarcane, sweet alyssum, sweet pea, thyme, tobacco, tomatillo, triticale, tulip, tulsi, vetch, viburnum, willow, wisteria, zinnia, amaranth, arugula, asparagus, blackberry, raspberry, blueberry, gooseberry, pear, asian pear, almond, walnut, hazelnut, guava, sunflower, gardenia, camellia, gerbera, impatiens, begonia, iris, gladiolus, hollyhock, columbine, coneflower, marigold, orchid, jasmine, oak, elm, ash, poplar, pine, sage, lemon balm, catnip, parsnip, sweet potato, mung bean, black gram, ground cherry, curry leaf, moringa, tea, cocoa, coffee, dogwood, euonymus, peace lily, spider plant, anthurium, finger millet, chives, sedum]
facts:
  description: Aphids are small, soft, sap-sucking insects that breed very fast, and many spread plant viruses.
  symptoms:
    - Clusters of tiny, soft, pear-shaped green, black, grey or yellow bugs crowd on shoot tips, buds and the underside of leaves.
    - Young leaves curl, pucker and turn yellow.
    - Leaves are sticky, with white shed skins, ants and black sooty mould.
    - The insects are 1–3 mm long, winged or wingless, and slow-moving, with a pair of tubes (cornicles) at the rear.
    - Heavy colonies stunt and distort shoots, cause dead spots on leaves and coat everything below in shiny honeydew.
    - Plum, cherry and apple leaves roll up tightly at the shoot tips, and currant leaves get red blisters, with insects underneath.
  prevention: Avoid excess nitrogen, check new growth often and grow flowers that attract ladybirds and hoverflies.
  treatment:
    - Knock aphids off with a jet of water or squash them, and if they persist spray a locally approved insecticidal soap or neem product, following its label.
    - In field crops, spray aphids only when they pass the local threshold and natural enemies are few, using a locally approved insecticide, following its label.
    - To control aphids in bhendi (okra), pinch off crowded tips and spray neem oil or soap solution under the leaves. Spare the ladybirds. If leaves keep curling, use imidacloprid, thiamethoxam or flonicamid, away from bee hours and following the label.
    - To control aphids in chilli, hang yellow sticky traps, avoid excess urea and spray neem oil on the shoot tips and leaf undersides. For heavy attacks use imidacloprid or acetamiprid, following the label. Pull out plants with mosaic, which aphids spread.
    - To control aphids in potato, watch with yellow traps and spray imidacloprid, thiamethoxam or flonicamid when colonies start; neem oil suits light attacks. In seed crops, cut the haulms once there are about 20 aphids per 100 leaves. Use sprays following the label.
    - To control aphids on coriander, fenugreek, fennel or cumin, sow on time and spray neem oil or soap solution when colonies first appear. On seed crops, thiamethoxam before flowering also works, following the label. Avoid chemicals on leaves for eating and while bees visit.
    - For aphids on colocasia (taro), remove badly infested leaves and spray neem oil or soap solution with a sticker under the rest. If they persist, use imidacloprid, following the label. Do not eat freshly sprayed leaves.
    - For aphids or whitefly on tapioca (cassava), remove infested tips, set yellow sticky traps and spray neem oil under the leaves; use thiamethoxam only for severe attacks, following the label. White, waxy clusters on bunched tips are mealybugs instead.
    - For black aphids on cowpea, French bean or lablab, nip off the worst shoots and spray neem oil or soap solution. If pods are being covered, use thiamethoxam or imidacloprid after a picking, following the label.
    - For aphids on cucumber, pumpkin and gourds, remove curled leaves, hang yellow traps and spray neem oil underneath in the evening. Use flonicamid or, before flowering, imidacloprid for heavy attacks, following the label.
    - For aphids on citrus, spray each new flush with neem oil or horticultural oil when black colonies appear, and control ants. Use imidacloprid outside flowering if shoots keep curling, following the label.
    - Aphids are a minor pest of paddy, and what farmers call aphids (mahu) there are usually planthoppers at the stem base. Cut back urea and drain the field for a few days. If numbers keep rising, spray thiamethoxam for true aphids or pymetrozine for hoppers, following the label.
    - To control aphids (tela, chepa, mahu) in wheat, which look like tiny green or black flies on leaves and ears, spray thiamethoxam or imidacloprid when there are 5–10 or more on an ear, following the label. Attacks start at the edges, so a border spray is often enough. Hold off if ladybirds are plentiful or the crop is ripening.
    - To control aphids in cotton, leave ladybirds and lacewings to work and avoid excess urea. If more than one plant in ten has crinkled, sticky shoots, spray flonicamid, acetamiprid or thiamethoxam, following the label.
    - To control black aphids in lentil, cowpea, moong or groundnut, spray neem on the first colonies and spare the ladybirds. If they spread over shoots and pods, spray imidacloprid, thiamethoxam or dimethoate, following the label.
    - Aphids in maize and sorghum cluster in the whorls and on tassels and are usually cleared by ladybirds and rain. Spray neem or thiamethoxam only if many plants are sticky before flowering, following the label, and not on a crop soon to be fed.
    - To control aphids in barley and oats, avoid late sowing and excess urea, and spray the infested borders with imidacloprid or thiamethoxam, following the label. On fodder oats, cut the crop early instead of spraying.
  life_cycle:
    - Aphids overwinter as eggs on trees and shrubs, or breed all year in warm places.
    - The eggs hatch into wingless females in spring.
    - The females give birth to live young without mating.
    - The young mature in 7–10 days in warm weather.
    - Winged aphids fly to new plants when colonies get crowded.
    - In autumn, mated females lay eggs on the winter host.
  cause: Aphids fly in or arrive on new plants, and multiply on soft growth from too much nitrogen, especially where ants guard them or sprays have killed their enemies.
  control: Aphids that keep coming back are usually being guarded by ants, or drawn by soft, overfed growth. Cut back on nitrogen, bait or band against the ants, and hose the plants twice a week. Broad insecticides make it worse by killing predators.
  reproduction: Aphids multiply fast because summer females give birth to live daughters without mating, and each can breed in about a week. Winged forms appear when a plant is crowded, and most kinds overwinter as eggs.
relations:
  controlled_by: [ladybird, insecticidal soap, neem oil, horticultural oil, row cover]
