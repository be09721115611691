name: garden spider
kind: input
category: beneficial
aliases: [orb weaver, yellow garden spider]
facts:
  description: Garden spiders, including big yellow or golden orb weavers, eat pests and are not dangerous to people, so leave them, their webs and their egg sacs. Spiders in bags of soil are only sheltering. Wear gloves where widow or recluse spiders live.
