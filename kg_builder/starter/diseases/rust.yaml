name: rust
kind: disease
category: fungus
aliases: [rust fungus, leaf rust, rust disease, ratua, roya, 锈病]
hosts: [{text: common bean, credit: Plant Stress Ontology}, broad bean, pea, lentil, peanut, {text: soybean, credit: Plant Stress Ontology}, rose, hollyhock, snapdragon, daylily, garlic, leek, asparagus, mint, sunflower, fig, raspberry, blackberry, lawn grass, sugarcane, amla, bean, birch, canna, comfrey, currant, flax, geranium, jasmine, jerusalem artichoke, lemongrass, milkweed, morning glory, plumeria, poplar, ryegrass, tarragon, teff, willow, teak, chrysanthemum, iris, pansy, calendula, plum, peach, oat, beet, sugar beet, safflower, cowpea, alfalfa, clover, gladiolus, gooseberry, sorghum, oregano, foxtail millet, pearl millet, chives, onion, shallot, spring onion, aloe vera, chickpea, coriander, fuchsia, blueberry, aster, st john's wort, mulberry, grape, castor]
facts:
  description: Rusts are fungal diseases that raise powdery, rust-coloured pustules on leaves, each kind keeping to a few hosts.
  symptoms:
    - Raised orange or reddish-brown pustules, mostly under the leaves, shed dust that rubs off on fingers.
    - Yellow spots show on the upper side.
    - Leaves yellow, dry and fall early.
    - The first signs are tiny, pale, raised flecks, which burst into pustules 1–2 mm across, often with a yellow halo.
    - Pustules also form on stems and pods and turn black late in the season.
    - On lawns, orange powder coats shoes and mower, and on garlic and leeks, orange flecks run along the leaves.
  cause: Rust is caused by fungi whose wind-borne spores infect leaves that stay wet for several hours.
  prevention: Grow resistant varieties, space plants well, keep leaves dry and clear debris.
  treatment:
    - Pick off the first rusty leaves, and if rust spreads use a locally approved fungicide, following its label.
    - Lawns usually outgrow rust with a nitrogen feed and regular mowing.
    - To control rust in soybean or groundnut, spray hexaconazole, propiconazole or tebuconazole when brown pustules first appear under the lower leaves, and repeat if humid weather lasts, following the label. Destroy volunteer plants between seasons.
    - To control rust in lentil, field pea or linseed, sow a resistant variety on time and spray mancozeb or propiconazole at the first orange-brown pustules, following the label. Destroy the infected straw after harvest.
    - For rust in pea, French bean or cowpea crops, spray mancozeb at the first brown pustules, or propiconazole or hexaconazole if it is spreading, following the label. Destroy the haulms after harvest and rotate.
    - For rust on garden flowers, pick off spotted leaves early, water at the base, avoid heavy nitrogen and clear all dead growth in autumn. Sulphur or myclobutanil protects healthy leaves if it returns each year, following the label.
relations:
  caused_by: [Puccinia, Uromyces, Phragmidium, Phakopsora]
  controlled_by: [resistant varieties, sanitation, sulphur, crop rotation]
