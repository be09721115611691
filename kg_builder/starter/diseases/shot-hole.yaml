name: shot hole
kind: disease
category: fungus
aliases: [shothole, shot hole disease, coryneum blight]
hosts: [peach, apricot, almond, cherry, plum, cherry laurel, flowering cherry]
facts:
  description: Shot hole is a fungal disease of stone fruit after wet winters and springs.
  symptoms:
    - Small purplish leaf spots turn brown and drop out, leaving round holes.
    - Fruit gets rough, scabby spots.
    - Buds die and twigs ooze gum.
    - Cherry laurel, plum or cherry leaves look riddled by shot or chewed, but no insects are present.
  cause: Shot hole is caused by the fungus Wilsonomyces carpophilus, which survives in buds and twigs and spreads by splash.
  prevention: Keep sprinklers off the leaves and prune out infected twigs.
  treatment: Where shot hole is severe, spray at leaf fall with a locally approved fungicide, following its label.
relations:
  caused_by: [Wilsonomyces carpophilus]
  controlled_by: [sanitation, pruning, copper fungicide]
