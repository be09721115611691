name: chocolate spot
kind: disease
category: fungus
hosts: [broad bean]
facts:
  description: Chocolate spot is a fungal disease of broad beans in damp weather.
  symptoms:
    - Round, reddish-brown spots pepper leaves and pods, then merge and blacken the plant.
    - Broad beans look dusted with cocoa, with flat spots that do not rub off, and flowers drop.
  treatment: Space plants widely on drained soil, destroy the haulm after harvest and rotate.
