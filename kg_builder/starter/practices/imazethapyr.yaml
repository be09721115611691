name: imazethapyr
kind: input
category: treatment
aliases: [pursuit herbicide]
facts:
  description: Imazethapyr is an early post-emergence herbicide for grass and broadleaf weeds in soybean, groundnut and some pulses.
  uses: Spray imazethapyr 15–20 days after sowing, on moist soil and weeds with two or three leaves, following the label. Brief yellowing of the crop is normal. Residues can harm a following mustard crop.
