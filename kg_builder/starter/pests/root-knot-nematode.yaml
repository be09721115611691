name: root-knot nematode
kind: pest
category: nematode
scientific_name: Meloidogyne
aliases: [nematode, root knot, root knot nematode, eelworm, sutrakrimi, सूत्रकृमि, 根结线虫, nemotod, nematod, nimatode, nemotode]
hosts: [tomato, eggplant, pepper, okra, cucurbit, carrot, {text: potato, credit: Plant Stress Ontology}, rice, {text: wheat, credit: Plant Stress Ontology}, bean, cotton, tobacco, {text: banana, credit: Plant Stress Ontology}, {text: grape, credit: Plant Stress Ontology}, guava, pomegranate, fig, ginger, kiwifruit, betel vine, black pepper, pineapple, sweet potato, yam, gardenia, turmeric, papaya, mulberry, celery, beet, lettuce, coffee, spinach, pea, soybean, peanut, chickpea, cowpea, mung bean, peach, onion, tuberose, boxwood, sugarcane, chard, parsnip]
facts:
  description: Root-knot nematodes are microscopic worms that gall roots, especially in warm, sandy soil.
  symptoms:
    - Roots are swollen with knots or galls that do not rub off.
    - Plants are stunted and yellow in patches and wilt in the heat.
    - Carrots fork and tubers are bumpy.
    - The galls range from pinheads to lumps over 2 cm wide, and hold tiny, pearly, pear-shaped females when cut open.
    - Plants lack vigour and respond poorly to water and fertiliser, and potato tubers have brown specks just under the skin.
  prevention: Use clean seedlings and resistant varieties, and rotate with a poor host such as a dense stand of marigold.
  treatment:
    - Nematodes cannot be cleared from a growing plant, so remove the roots after harvest, solarise the soil for 4–6 weeks and add compost or neem cake.
    - To control root-knot nematode in field tomato, brinjal or okra, solarise the nursery, plough deep in summer and rotate with marigold or cereals. Mix neem cake and manure enriched with Purpureocillium or Pochonia into the soil. For severe cases use fluopyram or fluensulfone, following the label.
    - For root-knot nematode in guava or pomegranate, which bronzes leaves and galls the roots, buy only clean nursery plants. Apply neem cake with Purpureocillium to the basins, grow marigold around the trees and use an approved nematicide if severe, following the label.
    - To control nematodes in paddy, which cause hooked galls on root tips and yellow patches, raise the nursery on clean or solarised soil with neem or mustard cake and Pseudomonas. Discard galled seedlings, puddle well and keep the field flooded. Plough in summer and rotate with mustard, sesame or mung bean.
  life_cycle:
    - The eggs hatch into young worms in the soil.
    - The young worms enter the root tips.
    - The worms settle and feed, and the root forms galls around them.
    - Each female lays hundreds of eggs in a jelly on the root.
    - A generation takes about a month in warm soil.
  cause: Root-knot nematodes arrive in infested soil and transplants, and build up in warm, sandy ground under repeated susceptible crops.
relations:
  controlled_by: [resistant varieties, crop rotation, soil solarisation, compost]
