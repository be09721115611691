name: stem bleeding of coconut
kind: disease
category: fungus
aliases: [stem bleeding, stem bleeding disease]
hosts: [coconut, areca nut]
facts:
  description: Stem bleeding is a fungal rot of palm trunks that enters through cracks and wounds.
  symptoms: Reddish-brown liquid oozes from cracks low on the trunk and dries black, and the tissue beneath rots.
  cause: Stem bleeding is caused by the fungus Thielaviopsis paradoxa.
  prevention: Avoid wounding trunks, drain the ground in the rains and irrigate in summer.
  treatment: Chisel out and destroy the rotten tissue, and dress the wound with a locally approved fungicide, following its label.
relations:
  caused_by: [Thielaviopsis paradoxa]
