name: clodinafop
kind: input
category: treatment
aliases: [topik, clodinafop-propargyl]
facts:
  description: Clodinafop (Topik) is a post-emergence herbicide for Phalaris minor and wild oat in wheat. Broadleaf weeds are not controlled.
  uses: Spray either clodinafop (Topik) or fenoxaprop (Puma Power), not both, on wheat at 30–35 days with a flat-fan nozzle, following the label. The two work in the same way, so where one has failed against Phalaris the other usually will too; change to another group.
