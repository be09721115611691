name: pythium blight of turf
kind: disease
category: oomycete
hosts: [lawn grass, ryegrass, kentucky bluegrass]
facts:
  description: Pythium blight kills wet turf quickly in hot, humid weather.
  symptoms: Small, dark, greasy patches collapse overnight in streaks, with white, cottony growth in the morning.
  treatment: Water only in the early morning, improve drainage, hold back nitrogen and do not mow wet grass.
