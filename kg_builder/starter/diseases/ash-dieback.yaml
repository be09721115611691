name: ash dieback
kind: disease
category: fungus
hosts: [ash]
facts:
  description: Ash dieback is a wind-borne fungal disease of ash trees.
  symptoms:
    - Leaves blacken and wilt in summer, the crown dies back, and dark diamond-shaped patches form where shoots join the stem.
    - Bare twigs stick out above tufts of new shoots, and dead leaves hang on the tree.
  treatment: Ash dieback has no cure. Keep lightly affected trees, and have an arborist check any near roads or buildings, as they become brittle.
