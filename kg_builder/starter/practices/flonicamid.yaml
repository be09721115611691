name: flonicamid
kind: input
category: treatment
aliases: [ulala]
facts:
  description: Flonicamid (Ulala) is a systemic insecticide for jassids, aphids, whitefly and planthoppers that is fairly gentle on natural enemies.
  uses: Flonicamid (Ulala) stops sucking pests feeding within hours, but they take a few days to die, so do not spray again in haste. Mix it in the full volume of water given on the label and wet the undersides of the leaves.
