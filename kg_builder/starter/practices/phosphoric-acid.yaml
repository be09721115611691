name: phosphoric acid
kind: input
category: fertilizer
aliases: [phoshoric acid]
facts:
  description: Fertiliser-grade phosphoric acid is usually sold at a concentration of 75–85%, equal to about 54–61% P2O5. Growers inject it into drip systems to supply phosphorus and dissolve lime scale. Always add acid to water, wear goggles and gloves, and keep it apart from calcium fertilisers.
