name: chocolate spot
kind: disease
category: fungus
hosts: [broad bean]
facts:
  description: Chocolate spot is a fungal disease of broad beans in damp weather.
  symptoms: Round, reddish-brown spots pepper leaves and pods, then merge and blacken the plant.
  treatment: Space plants widely on drained soil, destroy the haulm after harvest and rotate.
