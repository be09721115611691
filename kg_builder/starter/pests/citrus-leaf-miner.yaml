name: citrus leaf miner
kind: pest
category: insect
scientific_name: Phyllocnistis citrella
aliases: [citrus leafminer, leaf miner, leafminer]
hosts: [citrus]
facts:
  description: The citrus leaf miner is a tiny moth whose larvae tunnel in new citrus leaves.
  symptoms:
    - Young leaves have silvery, winding trails with a thin dark line.
    - The leaves curl and twist.
    - Older, hardened leaves are untouched.
    - A translucent larva up to 3 mm long lies at the end of the mine and pupates in a rolled leaf edge.
  prevention: Avoid summer pruning and heavy nitrogen, which bring on soft flushes.
  treatment:
    - Mature trees need no treatment; protect new flushes on young trees with a locally approved horticultural oil, following its label.
    - For leaf miner in a citrus nursery or young orchard, spray neem oil or horticultural oil as each flush begins, and spinosad or thiamethoxam if new leaves keep curling, following the label. Avoid frequent pruning and nitrogen, which prolong flushing.
  cause: Citrus leaf miner lays only on tender new leaves, so it follows flushes brought on by pruning, nitrogen or rain.
relations:
  controlled_by: [horticultural oil, neem oil]
