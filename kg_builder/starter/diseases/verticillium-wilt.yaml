name: verticillium wilt
kind: disease
category: fungus
aliases: [wilt, verticillium]
hosts: [tomato, {text: potato, credit: Plant Stress Ontology}, eggplant, pepper, strawberry, cotton, maple, japanese maple, redbud, olive, raspberry, mint, artichoke, hop, pistachio, chrysanthemum, dahlia, alfalfa, okra, avocado, smoke tree, catalpa, ash, magnolia, cherry, apricot, blackberry, sunflower, watermelon, rose]
facts:
  description: Verticillium wilt is a soil-borne fungal disease of vegetables, fruit and trees that favours cool soil.
  symptoms:
    - Lower leaves get V-shaped yellow patches from the edge inwards, which turn brown.
    - Plants wilt at midday and stay stunted, and the stem base is streaked tan inside.
    - On trees, single branches wilt and die, with olive or brown streaks in the sapwood.
    - The fan-shaped lesions die between the veins, with a yellow border, and often appear only once the plant is carrying fruit.
    - A cut across the lower stem shows light brown flecks in the vascular ring, while the pith stays sound.
    - Potato plants die early with their stems still upright, and tubers have a brown ring at the stem end.
  cause: Verticillium wilt is caused by Verticillium fungi, which enter through the roots and can survive in soil for 10 years or more.
  prevention: Plant resistant varieties and rotate with cereals or grasses, which the fungus does not harm.
  treatment:
    - No spray cures verticillium wilt; remove sick vegetables, and help trees by watering in drought and cutting out dead branches.
    - Verticillium wilt in garden trees and shrubs has no cure, but many live on if you prune out dead branches, water in drought and avoid heavy feeding. Replace dead ones with resistant plants such as conifers, birch, oak, crab apple, hawthorn or ginkgo.
  life_cycle:
    - Tiny resting bodies survive for ten years or more in the soil.
    - The resting bodies germinate beside a root, and the fungus grows into the root.
    - The fungus spreads up the water vessels.
    - New resting bodies form in the dying plant.
    - Rotting debris returns the resting bodies to the soil.
relations:
  caused_by: [{text: Verticillium dahliae, credit: Plant Stress Ontology}]
  controlled_by: [resistant varieties, crop rotation, soil solarisation]
