name: lotus
kind: plant
category: flower
scientific_name: Nelumbo nucifera
aliases: [kamal, thamarai, sacred lotus]
facts:
  description:
    - Lotus is a water plant grown for its flowers, edible rhizomes and seeds.
    - The lotus is adapted to water by hollow air channels in its stalks and by waxy leaves that shed water and dirt. Lotus leaves and flowers stand above the surface, while those of water lilies mostly float.
  planting_method: To grow lotus, lay rhizome pieces with an unbroken growing tip in manured mud in spring, in full sun. Keep the water shallow until leaves rise, then at 30–100 cm. Plants from rhizomes usually flower in the first summer.
  reproduction: The lotus is pollinated by beetles and bees, and its seeds are dispersed by water. The seeds can stay alive for centuries, and the plant also spreads by rhizomes in the mud.
  origin: The sacred lotus is native to Asia and northern Australia, and its habitat is shallow, muddy ponds, lakes and slow rivers. The lotus is India's national flower and a symbol of purity in Hinduism and Buddhism.
  uses: The edible parts of the lotus are the crisp, holed rhizome, sold as lotus root or kamal kakdi, and the seeds. The leaves are used to wrap food.
