name: farm fencing
kind: practice
category: husbandry
aliases: [electric fence, livestock fence, fence post]
facts:
  description: "Choose farm fencing by the animal: barbed or plain wire for cattle, woven wire for sheep and goats, rails or tape for horses, and strong mesh with a low electric wire for pigs. Set posts 3–4 m apart with a third of their length in the ground, and brace the corners."
  housing: An electric fence needs an energiser, insulated wires and good earthing, usually three galvanised rods 3 m apart in damp soil. Train animals to it in a small pen. A weak shock is mostly from poor earthing or weeds on the wire. Never electrify barbed wire or connect a fence to the mains directly.
