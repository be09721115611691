name: hairy bittercress
kind: weed
category: broadleaf weed
scientific_name: Cardamine hirsuta
aliases: [shotweed, bittercress]
facts:
  description: Hairy bittercress is a small, cool-season annual weed of beds, pots and thin lawns.
  symptoms: Hairy bittercress forms a rosette of rounded leaflets with tiny white flowers in early spring, and pods that shoot seeds when touched.
  control: Pull or hoe hairy bittercress before it flowers, and mulch. In lawns, thicken the grass in autumn; spraying once it has seeded is pointless.
