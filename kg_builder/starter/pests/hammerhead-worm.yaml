name: hammerhead worm
kind: pest
category: parasite
scientific_name: Bipalium
facts:
  description: Hammerhead worms are slimy, striped land flatworms with a fan-shaped head, introduced from Asia.
  symptoms: Hammerhead worms hide under pots and stones and eat earthworms. Their slime can irritate skin.
  control: Do not cut up a hammerhead worm, as the pieces regrow. Lift it with gloves into a bag with salt or vinegar, seal it and bin it.
