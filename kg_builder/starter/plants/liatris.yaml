name: liatris
kind: plant
category: flower
scientific_name: Liatris spicata
aliases: [blazing star, gayfeather]
facts:
  description: Liatris has purple summer spikes that attract butterflies. Plant the corms 5–8 cm (2–3 in) deep in full sun and drained soil. Voles and rabbits are its main pests.
  planting_method: Plant liatris corms 5–8 cm deep and 30 cm apart in spring, in full sun, with the dimpled side up. Wet winter soil and voles are the usual causes of loss.
