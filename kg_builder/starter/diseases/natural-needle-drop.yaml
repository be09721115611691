name: natural needle drop
kind: disease
category: normal
hosts: [pine, spruce, fir, arborvitae, yew, cedar, cypress, leyland cypress, hinoki cypress, douglas fir, redwood, larch, bald cypress]
facts:
  description: Natural needle drop is the yearly shedding of a conifer's oldest needles.
  symptoms:
    - Inner needles near the trunk turn yellow or brown evenly all over the tree in autumn and fall, while the branch tips stay green.
    - Old interior foliage browns and sheds within a few weeks, without spots, bands or black dots.
    - Larch and bald cypress turn gold or rusty and lose all their needles each autumn.
  treatment: Seasonal needle drop is normal and needs nothing. Water in dry spells, and look for another cause only if the newest needles at the tips turn brown.
