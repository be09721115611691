name: precision agriculture
kind: practice
category: growing system
aliases: [precision farming]
facts:
  description: Precision agriculture uses satellite positioning, sensors, drones and yield maps to give each part of a field only the seed, fertiliser, water or spray that it needs.
