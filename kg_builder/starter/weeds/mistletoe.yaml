name: mistletoe
kind: weed
category: parasitic weed
scientific_name: Viscum album
facts:
  description: Mistletoe is an evergreen, partly parasitic plant that takes water and minerals from trees. Birds spread its sticky white berries, which are poisonous to people and pets.
  symptoms: Mistletoe forms green balls in apple, poplar, lime and other trees. A few do little harm, but many weaken a tree.
  control: To remove mistletoe, prune the branch off at least 30 cm below the clump. Mistletoe that is only snapped off regrows.
