name: dieback
kind: disease
category: fungus
aliases: [die back, twig dieback]
hosts: [citrus, mango, rose, chili pepper, avocado]
facts:
  description: Dieback is the death of shoots from the tip downwards, usually on stressed or wounded plants.
  symptoms:
    - Twigs turn brown and dry from the tip back, and their leaves wither and drop.
    - Dead twigs turn straw-coloured or ash grey and may be dotted with black fruiting bodies.
    - A split branch shows brown streaks in the wood, and the bark may ooze gum.
  cause: Dieback is caused by fungi such as Colletotrichum and Lasiodiplodia, often after drought, frost, waterlogging or poor feeding.
  prevention: Water and feed evenly, and prune with clean tools in dry weather.
  treatment: Cut dead shoots back into healthy wood and destroy them, correct the stress and if needed use a locally approved fungicide, following its label.
relations:
  caused_by: [Colletotrichum, Lasiodiplodia theobromae]
  controlled_by: [pruning, sanitation]
