name: seed hardening
kind: practice
category: planting
aliases: [seed priming]
facts:
  description: Seed hardening or priming is soaking seed for some hours and drying it in shade before sowing, so that rainfed crops come up faster and stand early drought. Overnight suits maize, sorghum and rice; pulses need only a few hours, and soybean should not be soaked.
