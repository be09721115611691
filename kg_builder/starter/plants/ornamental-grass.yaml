name: ornamental grass
kind: plant
category: grass
aliases: [decorative grass, miscanthus, maiden grass]
facts:
  description: Ornamental grasses are clump-forming plants grown for their leaves and plumes, mostly in sun and well-drained soil with little feeding.
  pruning: Cut dead ornamental grass down to 10–15 cm (4–6 in) in late winter or early spring, before new shoots lengthen. Tie the clump in a bundle and use shears or a hedge trimmer, wearing gloves. Evergreen grasses and sedges should only be combed out.
  propagation: When an ornamental grass dies out in the centre or flops, dig it up in spring, chop it into pieces and replant the vigorous outer parts.
  symptoms: Warm-season ornamental grasses such as miscanthus and switchgrass stay brown until late spring, so wait before giving up on them. Grasses that flop are in too much shade or have been overfed.
