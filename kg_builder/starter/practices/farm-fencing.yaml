name: farm fencing
kind: practice
category: husbandry
aliases: [electric fence, livestock fence, fence post]
facts:
  description: "Choose farm fencing by the animal: barbed or plain wire for cattle, woven wire for sheep and goats, rails or tape for horses, and strong mesh with a low electric wire for pigs. Set posts 3–4 m apart with a third of their length in the ground, and brace the corners."
  housing: An electric fence needs an energiser, insulated wires and good earthing, usually three galvanised rods 3 m apart in damp soil. Train animals to it in a small pen. A weak shock is mostly from poor earthing or weeds on the wire. Never electrify barbed wire or connect a fence to the mains directly.
  symptoms: A weak electric fence usually has poor earthing, weeds touching the wire or a cracked insulator. Test it with a voltmeter, aiming for at least 3,000–5,000 volts, and use three galvanised earth rods in moist ground.
  planting_method: Set fence posts with about a third of their length in the ground, 2.5–3.5 m apart for woven wire. Brace every corner and gate post before straining the wire, and fix the wire on the animals' side.
