name: black rot of apple
kind: disease
category: fungus
aliases: [black rot, frogeye leaf spot]
hosts: [apple, crabapple, pear]
facts:
  description: Black rot is a fungal disease of apple fruit, leaves and weakened branches.
  symptoms:
    - Leaves get frog-eye spots with tan centres and purple rims.
    - Fruit has a firm rot in brown and black rings and shrivels on the tree.
    - Branches have sunken, reddish-brown cankers.
    - Leaf spots start as purple specks soon after petal fall and grow to 3–6 mm.
    - Fruit rot often begins at the calyx end, and black pimples (pycnidia) dot the mummified fruit and dead bark.
  cause: Black rot of apple is caused by the fungus Diplodia seriata, which lives in dead wood and mummified fruit.
  prevention: Remove dead wood and mummified fruit each winter.
  treatment: Prune out cankered branches, and if fruit rot persists use a locally approved fungicide, following its label.
relations:
  caused_by: [Diplodia seriata]
  controlled_by: [pruning, sanitation]
