name: lichen growth on bark
kind: disease
category: normal
hosts: [apple, pear, plum, cherry, oak, maple, ash, azalea, lilac, dogwood, magnolia, crape myrtle, hawthorn, citrus, blueberry, birch, flowering cherry, crabapple, pecan]
facts:
  description: Lichens grow on the surface of bark and take nothing from the tree.
  symptoms:
    - Grey-green, pale blue or yellow crusty, flaky or leafy patches grow on the trunk and branches.
    - Mossy or beard-like tufts cover old twigs, with sound bark underneath.
    - Flat rosettes that look like pale green mould or fungus spread slowly on a tree in damp shade.
  treatment: Lichen is harmless and needs no treatment. If the tree is thin or dying back, look for the real cause, such as drought, shade or poor roots.
