name: acacia
kind: plant
category: tree
scientific_name: Acacia
aliases: [wattle tree]
facts:
  description:
    - Acacias or wattles are quick, drought-tolerant, nitrogen-fixing trees and shrubs of Australia and Africa, with fluffy yellow or white flowers. Acacias give timber, fuel, tannin, fodder and gum arabic.
    - Acacia trees are adapted to the savanna by deep roots, tiny leaflets that save water, and thorns against browsers. Some house stinging ants that defend them from giraffes and elephants.
  propagation: To germinate acacia seed, pour just-boiled water over it, soak overnight, and sow the seeds that swell in deep pots.
  drought_tolerance: Acacia is drought tolerant once established, and needs watering only in its first season and in long dry spells.
  uses: Acacias give gum arabic, mostly from Sudan and Chad, as well as tannin, fodder, firewood, pulp and hard timber.
