name: parsnip canker
kind: disease
category: fungus
hosts: [parsnip]
facts:
  description: Parsnip canker is a fungal rot of damaged roots in wet soil.
  symptoms: Rough, orange-brown or black patches rot the shoulder of the root.
  treatment: Grow resistant varieties in drained soil, rotate and keep off carrot fly.
