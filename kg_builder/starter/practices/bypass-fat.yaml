name: bypass fat
kind: input
category: feedstuff
aliases: [bypass protein]
facts:
  description: Bypass fat and bypass protein are treated so that they escape breakdown in the rumen. They help high-yielding cows and buffaloes in early lactation, but are wasted on low yielders.
