name: lac culture
kind: practice
category: husbandry
aliases: [lac insect, lac cultivation, lac farming]
facts:
  description: Lac culture is rearing the resin-making lac insect on palas, ber, kusum or Flemingia. Prune the hosts, tie bundles of broodlac to the tender regrowth, remove the bundles after three weeks and cut the encrusted twigs when the crop matures.
  symptoms: When lac insects produce little or no lac, the usual causes are dead or immature broodlac, old woody shoots, extreme heat, or predatory moths and parasites. Use fresh, healthy brood in fine net bags on pruned, sappy shoots, remove spent brood promptly and rest the trees in turn.
