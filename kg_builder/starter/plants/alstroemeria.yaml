name: alstroemeria
kind: plant
category: flower
scientific_name: Alstroemeria
aliases: [peruvian lily]
facts:
  description: Alstroemeria flowers all summer in sun and drained soil, in about zones 7–10. Pull spent stems out from the base, instead of cutting them, to bring more. Mulch it for winter.
  pruning: Pull spent alstroemeria stems out from the base with a sharp tug instead of cutting them, which prompts more flowers. Mulch young plants deeply for their first two winters.
