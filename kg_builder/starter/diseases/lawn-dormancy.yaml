name: lawn dormancy
kind: disease
category: disorder
hosts: [lawn grass, kentucky bluegrass, st augustine grass, centipede grass]
facts:
  description: Dormancy is a lawn's normal rest in summer drought or winter cold.
  symptoms:
    - The whole lawn turns evenly straw-brown in hot, dry weather, but the grass is firmly rooted and its crowns are alive.
    - Bermuda or zoysia grass goes tan all over after the first frost.
  treatment: A dormant lawn greens up when rain or warmth returns. Do not feed it, limit traffic, and give it a soak every few weeks in a long drought.
