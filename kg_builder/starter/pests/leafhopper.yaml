name: leafhopper
kind: pest
category: insect
aliases: [leaf hopper, jassid, hopper, hara tela, tela, sucking pest, हरा तेला, amrasca, cotton jassid, jasid, jaisid]
hosts: [cotton, okra, eggplant, potato, bean, peanut, grape, alfalfa, sunflower, apple, rose, castor, sage, sesame, cluster bean]
facts:
  description: Leafhoppers, or jassids, are small, wedge-shaped sap suckers.
  symptoms:
    - Small green, wedge-shaped insects run sideways or hop from the underside of leaves.
    - Leaf edges turn yellow, curl and then go red-brown and scorched.
    - On grape and rose, leaves are stippled white.
    - Adults are about 3 mm long, and the wingless nymphs leave white cast skins under leaves.
    - On potato and beans, hopperburn starts as a V-shaped yellow or brown patch at the leaflet tip.
  prevention: Grow hairy-leaved or tolerant varieties, avoid excess nitrogen and cover young vegetables.
  treatment:
    - Spray the underside of leaves while the hoppers are young with a locally approved neem product or other insecticide, following its label.
    - For jassids in okra or brinjal, which cup the leaves and scorch their edges, spray neem seed kernel extract under the leaves early. If hopper burn spreads, use thiamethoxam, imidacloprid or flonicamid, following the label.
    - To control jassid (hara tela, Amrasca) in cotton, spray when there are two nymphs a leaf or the upper leaves start to yellow and curl at the edges. Flonicamid, dinotefuran, tolfenpyrad or thiamethoxam works, following the label. Hairy-leaved hybrids and moderate nitrogen lessen the attack.
    - To control jassids (hara tela) in groundnut, guar, moong and sunflower, spray neem first, and thiamethoxam or imidacloprid if leaf tips and edges are yellowing and curling, following the label. Seed treatment with the same products protects the first month.
  cause: Leafhoppers move in from weeds and nearby crops, and multiply in warm weather on lush growth.
relations:
  controlled_by: [resistant varieties, neem oil, sticky trap, row cover, insecticidal soap]
