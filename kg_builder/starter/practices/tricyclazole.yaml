name: tricyclazole
kind: input
category: treatment
facts:
  description: Tricyclazole is a systemic fungicide used almost solely against blast of paddy, which it prevents rather than cures.
  uses: Spray tricyclazole at the first leaf blast spots or at late booting for neck blast, following the label. Avoid it on basmati for export, where residue limits are very strict and some states forbid it.
