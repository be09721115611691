name: Beauveria bassiana
kind: input
category: beneficial
aliases: [beauveria, bauveria]
facts:
  description: Beauveria bassiana is a fungus that infects and kills caterpillars, beetles, hoppers and whitefly in about a week.
  uses: Spray Beauveria in the evening in humid weather, wetting the pests well, following the label. Keep it apart from fungicides and away from silkworms.
