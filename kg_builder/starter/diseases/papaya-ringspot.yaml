name: papaya ringspot
kind: disease
category: virus
aliases: [PRSV, papaya ringspot virus, ring spot, mosaic]
hosts: [papaya, watermelon, squash]
facts:
  description: Papaya ringspot is an aphid-borne virus disease that limits papaya growing across the tropics.
  symptoms:
    - Fruit is marked with dark green rings.
    - Leaves are mottled yellow and narrowed like shoestrings.
    - Leaf stalks and the upper stem have oily streaks.
    - Cucurbit leaves are blistered and distorted with a strong mosaic, and the fruit is knobbly, with broken colour.
  cause: Papaya ringspot is caused by a virus that aphids pass on as they probe the leaves.
  prevention: Raise seedlings under net, plant away from old papaya and grow tolerant varieties.
  treatment:
    - Ringspot has no cure, so cut down infected plants promptly.
    - To limit ringspot virus in papaya, raise seedlings under net, sow two rows of maize round the plot and uproot infected young plants. Keep gourds and old papaya away, and keep the crop well fed. No spray cures it.
relations:
  caused_by: [Papaya ringspot virus]
  spread_by: [aphid]
  controlled_by: [resistant varieties, sanitation]
