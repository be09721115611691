name: stem bleeding of coconut
kind: disease
category: fungus
aliases: [stem bleeding, stem bleeding disease]
hosts: [coconut, areca nut]
facts:
  description: Stem bleeding is a fungal rot of palm trunks that enters through cracks and wounds.
  symptoms:
    - Reddish-brown liquid oozes from cracks low on the trunk and dries black, and the tissue beneath rots.
    - Dark, sticky, rust-coloured streaks run down the trunk, and the outer fronds yellow and fall early.
  cause: Stem bleeding is caused by the fungus Thielaviopsis paradoxa.
  prevention: Avoid wounding trunks, drain the ground in the rains and irrigate in summer.
  treatment:
    - Chisel out and destroy the rotten tissue, and dress the wound with a locally approved fungicide, following its label.
    - To control stem bleeding in coconut, chisel out the discoloured tissue, burn the chips and paint the wound with Bordeaux paste, hexaconazole or Trichoderma paste, following the label. Give neem cake with full manure, irrigate in summer and drain in the rains.
relations:
  caused_by: [Thielaviopsis paradoxa]
