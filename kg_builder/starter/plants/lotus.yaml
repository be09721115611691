name: lotus
kind: plant
category: flower
scientific_name: Nelumbo nucifera
aliases: [kamal, thamarai, sacred lotus]
facts:
  description: Lotus is a water plant grown for its flowers, edible rhizomes and seeds.
  planting_method: To grow lotus, lay rhizome pieces with an unbroken growing tip in manured mud in spring, in full sun. Keep the water shallow until leaves rise, then at 30–100 cm. Plants from rhizomes usually flower in the first summer.
