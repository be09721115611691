name: choke in livestock
kind: disease
category: disorder
hosts: [cattle, horse, buffalo, sheep]
facts:
  description: Choke is a blocked gullet, usually from a whole potato, mango, apple or maize cob in cattle, or dry pellets in horses.
  symptoms:
    - A choking animal drools, stretches its neck and coughs. Cattle bloat quickly, and horses run feed from the nose.
    - An animal suddenly stops eating, retches and gulps, and a lump may be felt on the left of the neck.
  treatment: For choke, remove feed and water and call a vet at once. A lump felt in a cow's neck can be eased gently upwards. Never drench the animal or push a stick down its throat.
