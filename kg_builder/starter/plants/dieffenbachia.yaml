name: dieffenbachia
kind: plant
category: houseplant
scientific_name: Dieffenbachia
aliases: [dumb cane]
facts:
  description: Dieffenbachia is a tropical houseplant with large leaves splashed with cream.
  family: Araceae
  light: Dieffenbachia likes medium to bright, indirect light.
  water: Water dieffenbachia when the top 2–5 cm of soil is dry.
  toxicity: Chewing dieffenbachia burns and swells the mouth and throat of people and pets; get emergency help if breathing is affected.
