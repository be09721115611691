name: effective microorganisms
kind: input
category: amendment
aliases: [EM solution]
facts:
  description: EM solution (effective microorganisms) is a culture of lactic acid bacteria, yeasts and other microbes. It is activated by fermenting with jaggery and water in a closed drum for about a week, then diluted to speed composting and cut smells. Effects on yield are inconsistent.
