name: dieback
kind: disease
category: fungus
aliases: [die back, twig dieback]
hosts: [citrus, mango, rose, chili pepper, avocado, guava, cashew, cocoa, coffee, neem, pomegranate, rhododendron, blueberry, grape]
facts:
  description: Dieback is the death of shoots from the tip downwards, usually on stressed or wounded plants.
  symptoms:
    - Twigs turn brown and dry from the tip back, and their leaves wither and drop.
    - Dead twigs turn straw-coloured or ash grey and may be dotted with black fruiting bodies.
    - A split branch shows brown streaks in the wood, and the bark may ooze gum.
    - On roses, a cane turns black or brown downwards from a pruning cut.
    - Bare, dead branch ends stick out of the canopy of a mango or citrus tree.
  cause: Dieback is caused by fungi such as Colletotrichum and Lasiodiplodia, often after drought, frost, waterlogging or poor feeding.
  prevention: Water and feed evenly, and prune with clean tools in dry weather.
  treatment:
    - Cut dead shoots back into healthy wood and destroy them, correct the stress and if needed use a locally approved fungicide, following its label.
    - For dieback in mango, cut dried twigs 8–10 cm into healthy wood, burn them and paste the cuts. Spray copper oxychloride two or three times, following the label. Manure and water the tree, and check the trunk for borer.
    - For dieback in rose beds, prune below the blackened part to a healthy bud and coat the cut with copper paste. Spray carbendazim or copper oxychloride after pruning, following the label. Avoid waterlogging.
relations:
  caused_by: [Colletotrichum, Lasiodiplodia theobromae]
  controlled_by: [pruning, sanitation]
