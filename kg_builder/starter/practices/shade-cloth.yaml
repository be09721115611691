name: shade cloth
kind: input
category: amendment
aliases: [shade netting, sun protection for plants]
facts:
  description: Shade cloth is a mesh that protects plants from scorching sun. In a heatwave, hang 30–50% cloth or an old sheet above them for the afternoon, leaving room for air. Water deeply in the morning, mulch, and put off feeding, pruning and transplanting until it cools.
  uses: To keep balcony and patio plants alive in extreme summer heat, use large, pale pots, group them off the hot floor, give afternoon shade with shade cloth and water every morning. Lantana, portulaca, vinca, pentas, rosemary and hot peppers stand heat best.
