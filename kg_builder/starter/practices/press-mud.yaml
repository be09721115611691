name: press mud
kind: input
category: amendment
aliases: [filter cake]
facts:
  description: Press mud is the filter waste of sugar mills, rich in organic matter, phosphorus, calcium and sulphur.
  fertilizer: Compost press mud for two or three months, then plough in 2–4 tonnes per acre before planting. Fresh press mud heats up and can harm seedlings.
