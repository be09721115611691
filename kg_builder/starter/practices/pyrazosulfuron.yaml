name: pyrazosulfuron
kind: input
category: treatment
aliases: [saathi herbicide]
facts:
  description: Pyrazosulfuron is an early herbicide for sedges and broadleaf weeds in paddy.
  uses: Apply pyrazosulfuron within the first few days after transplanting, with shallow water standing in the field, following the label.
