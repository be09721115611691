name: fish louse
kind: pest
category: parasite
aliases: [Argulus, anchor worm]
hosts: [fish, carp]
facts:
  description: Fish lice (Argulus) are flat, disc-shaped crustaceans about 5 mm wide that suck the blood of pond fish; anchor worms are thread-like relatives fixed in the skin.
  symptoms: Fish with lice or anchor worms jump, rub against objects, grow poorly and have red spots where the parasites feed.
  treatment: Against fish lice, stand bamboo poles in the pond and dry them in the sun weekly to kill the eggs laid on them. Ask a fisheries officer for a licensed treatment and use it following the label, and dry and lime the pond after harvest.
