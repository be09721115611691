name: brown rot
kind: disease
category: fungus
aliases: [blossom blight, monilinia, fruit rot]
hosts: [peach, plum, cherry, apricot, almond, apple, pear, flowering cherry, quince, sour cherry]
facts:
  description: Brown rot is the main fruit rot of peaches, plums and cherries.
  symptoms:
    - Ripening fruit gets a fast-spreading brown rot covered with grey or buff tufts.
    - Rotten fruit shrivels and hangs on the tree.
    - Blossoms turn brown and twigs ooze gum and die.
    - The rot starts as a small, round brown spot, often at a wound, and on apples and plums the spore cushions form concentric rings.
    - Peaches, plums or cherries go soft and mouldy on the tree just before picking, or a day or two after.
  cause: Brown rot is caused by Monilinia fungi, which overwinter in mummified fruit and spread in wet weather.
  prevention: Remove all mummified fruit, prune for airflow and thin fruit so that it does not touch.
  treatment: Pick off rotting fruit at once, and where brown rot recurs protect blossom and ripening fruit with a locally approved fungicide, following its label.
  life_cycle:
    - The fungus overwinters in mummified fruit and twig cankers.
    - Spores form on the mummies in wet spring weather.
    - The spores blow onto the blossom and infect it.
    - New spores form on the dead blossom and spread to ripening fruit.
    - The rotten fruit shrivels into mummies.
relations:
  caused_by: [Monilinia fructicola, Monilinia laxa, Monilinia fructigena]
  controlled_by: [sanitation, pruning, thinning]
