name: wild onion weed
kind: weed
category: broadleaf weed
scientific_name: Asphodelus tenuifolius
aliases: [piazi, pyazi]
hosts: [chickpea, mustard, wheat]
facts:
  description: Piazi is an annual weed of gram, mustard and wheat on dry, sandy soil.
  symptoms: Piazi has hollow, onion-like leaves without the smell, and spikes of small white flowers.
  treatment: To control piazi in gram and mustard, hoe at about 25 and 50 days, before it seeds. In wheat, spray 2,4-D after tillering, following the label.
