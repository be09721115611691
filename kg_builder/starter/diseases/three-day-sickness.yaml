name: three-day sickness
kind: disease
category: virus
aliases: [ephemeral fever, three day stiff sickness, bovine ephemeral fever]
hosts: [cattle, buffalo]
facts:
  description: Three-day sickness or ephemeral fever is a virus of cattle and buffaloes spread by midges and mosquitoes in the rains. People do not catch it.
  symptoms:
    - Three-day sickness causes sudden fever, shivering, stiffness, shifting lameness, drooling and a sharp drop in milk; heavy animals may lie down.
    - A cow goes suddenly lame and down in the rainy season, with watery eyes and nose, and gets up in about three days.
  treatment: Most cattle recover from three-day sickness with rest, shade and water. A vet can give anti-inflammatories and calcium. Never drench, as the animal may be unable to swallow. A vaccine exists.
