name: fall webworm
kind: pest
category: insect
scientific_name: Hyphantria cunea
aliases: [webworm]
hosts: [pecan, walnut, maple, cherry, redbud, mulberry, persimmon, hickory, sweetgum, crabapple, apple, elm, birch, black walnut]
facts:
  description: Fall webworm is a hairy caterpillar that lives in groups inside silk webs on trees.
  symptoms:
    - Large webs enclosing the leaves at branch tips in late summer are fall webworm; webs in branch forks in spring are tent caterpillars. Both look bad but seldom harm an established tree.
    - Loose silk nests at the ends of branches are full of pale, hairy caterpillars and brown, skeletonised leaves.
  control: To get rid of fall webworm, tear the webs open or wind them out with a stick and drop them in soapy water. Bt works on young caterpillars, following the label. Never burn nests in the tree.
