name: resistant varieties
kind: practice
category: crop protection
aliases: [resistant variety, resistant cultivar, disease-resistant variety]
facts:
  description: Resistant varieties are bred to suffer little from a particular disease or pest.
  uses: Resistant varieties are the cheapest control for wilts, rusts, viruses and nematodes.
  control:
    - Choose a variety resistant to the problems found locally, going by the seed packet or extension service.
    - Resistance can break down as new strains appear, so keep up rotation and hygiene.
  varieties: On tomato labels, V means resistance to verticillium, F to fusarium, N to nematodes and T to mosaic virus.
  propagation: A favourite variety that lacks resistance to a soil disease can often be grafted on a resistant rootstock.
