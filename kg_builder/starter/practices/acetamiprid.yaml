name: acetamiprid
kind: input
category: treatment
aliases: [acetamaprid, acitamiprid]
facts:
  description: Acetamiprid is a systemic neonicotinoid insecticide for aphids, jassids and whitefly; it does not control mites. Rotate it with another chemical group, not with imidacloprid or thiamethoxam, following the label.
