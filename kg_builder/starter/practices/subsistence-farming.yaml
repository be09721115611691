name: subsistence farming
kind: practice
category: growing system
facts:
  description: Subsistence farming is growing crops and keeping animals mainly to feed the farmer's own family, usually on a small plot with hand tools. Commercial farming, by contrast, produces for sale.
