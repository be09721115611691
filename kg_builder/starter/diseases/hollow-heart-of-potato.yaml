name: hollow heart of potato
kind: disease
category: disorder
hosts: [potato]
facts:
  description: Hollow heart is a cavity caused by a spurt of tuber growth.
  symptoms: Large tubers look sound but have a brown-lined, star-shaped hole in the centre.
  treatment: Water evenly, plant closer and avoid heavy late nitrogen. Cut out the brown part and eat the rest.
