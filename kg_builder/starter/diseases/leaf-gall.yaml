name: leaf gall
kind: disease
category: normal
aliases: [oak gall, oak apple, maple bladder gall, wool sower gall]
hosts: [oak, maple, elm, willow, rose, hackberry, linden, hickory, pecan, poplar, ash]
facts:
  description: Galls are growths that a plant forms around tiny wasps, midges or mites feeding inside.
  symptoms:
    - Bumps, red pimples, spikes, balls or woolly tufts on tree leaves and twigs are galls. Numbers vary a great deal from year to year, and they rarely affect the tree's health.
    - Round, marble-like or warty growths on a leaf or twig hold a tiny grub or mites when cut open.
  treatment: Leaf galls need no treatment, and sprays cannot reach the insect inside. Pick off affected leaves on a small plant if you dislike the look.
