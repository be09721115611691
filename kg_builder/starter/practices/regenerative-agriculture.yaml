name: regenerative agriculture
kind: practice
category: growing system
aliases: [sustainable agriculture, regenerative farming]
facts:
  description: Regenerative and sustainable agriculture aim to keep land productive while rebuilding its soil, through cover crops, less tillage, varied rotations, trees and planned grazing. Unlike organic farming, they have no single legal standard.
