name: needle cast
kind: disease
category: fungus
aliases: [needlecast, rhizosphaera needle cast, needle blight]
hosts: [spruce, pine, fir, douglas fir]
facts:
  description: Needle cast is a group of fungal diseases that thin conifers, especially blue spruce.
  symptoms:
    - Older, inner needles turn brown or purple and fall, while the branch tips stay green.
    - Tiny black dots line the needles.
    - Lower branches go bare first.
    - A blue spruce thins from the bottom up and the inside out over several years.
    - Pine needles have yellow spots or red-brown bands and die from the tip.
  cause: Needle cast is caused by fungi that splash onto new needles in wet springs.
  prevention: Space trees widely, keep sprinklers off them and plant less susceptible species.
  treatment:
    - Remove dead branches, and for two or more springs protect the new needles with a locally approved fungicide, following its label.
    - To manage needle cast, remove dead lower branches, cut weeds beneath and keep sprinklers off. A fungicide such as chlorothalonil or copper must be applied to half-grown new needles for at least two springs, where approved and following the label. Bare branches do not refill.
relations:
  caused_by: [Rhizosphaera kalkhoffii, Lophodermium, Dothistroma]
  controlled_by: [sanitation, pruning]
