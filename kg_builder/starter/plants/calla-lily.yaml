name: calla lily
kind: plant
category: flower
scientific_name: Zantedeschia
aliases: [zantedeschia, arum lily]
facts:
  description: Calla lilies grow from rhizomes and like bright light, moist soil and regular feeding while in leaf. Chewing them burns the mouth.
  symptoms: A calla lily that yellows after flowering is going dormant; let it dry and rest for two or three months, then repot. Floppy stems mean too little light, and mushy bases mean rot from overwatering.
  origin: Calla lilies come from southern Africa, and are arums and not true lilies.
  storage: Where the ground freezes, lift calla lily rhizomes after the leaves die, dry them for a week and store them at about 10 °C. Replant 8–10 cm deep after frost, with the eyes upward.
