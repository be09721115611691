name: metsulfuron
kind: input
category: treatment
aliases: [algrip, allgrip, almix, metsulfuron-methyl]
facts:
  description: Metsulfuron is a post-emergence herbicide for broadleaf weeds, sold alone for wheat (Algrip) and with chlorimuron for paddy (Almix). Grass weeds are not controlled.
  uses: Spray metsulfuron on small weeds, at 30–35 days in wheat or 20–25 days in paddy, following the label. Weeds stop growing at once but take two to three weeks to die. Keep it off mustard, pulses and vegetables.
