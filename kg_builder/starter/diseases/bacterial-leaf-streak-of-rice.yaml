name: bacterial leaf streak of rice
kind: disease
category: bacterium
hosts: [rice]
facts:
  description: Bacterial leaf streak is a seed-borne disease of rice that spreads in warm, wet, windy weather.
  symptoms:
    - Bacterial leaf streak makes narrow, see-through streaks between the veins of rice leaves, dotted with tiny yellow beads; the streaks later turn orange-brown.
    - Thin, water-soaked lines on the leaf blade look translucent when held up to the light.
    - Streaks merge after storms, so that the field looks yellow-orange and then brown.
  treatment: To manage bacterial leaf streak in paddy, stop urea, drain the field briefly and use clean seed next time. A copper spray may slow it before heading, following the label. The crop usually recovers in dry weather.
