name: cuphea
kind: plant
category: flower
scientific_name: Cuphea
aliases: [mexican heather, cigar plant]
facts:
  description: Cupheas, including Mexican heather and cigar plant, are small, tender shrubs that flower all summer in sun. Water regularly, and cut them back in spring if they survive the winter.
