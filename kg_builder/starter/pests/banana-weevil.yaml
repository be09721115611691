name: banana weevil
kind: pest
category: insect
scientific_name: Cosmopolites sordidus
aliases: [rhizome weevil, corm weevil, banana rhizome weevil, banana root borer]
hosts: [banana]
facts:
  description: The banana weevil is a black beetle whose grubs tunnel in the corm.
  symptoms:
    - The corm is riddled with dark tunnels holding fat, white, legless grubs.
    - Leaves yellow and bunches are small.
    - Plants topple easily.
  prevention: Plant tissue-cultured plants or pared suckers, and chop up old stems after harvest.
  treatment: Trap weevils under pieces of split stem or in pheromone traps, and dig out badly bored corms.
  cause: Banana weevil spreads in infested suckers and breeds in old corms and cut stems.
relations:
  controlled_by: [sanitation, pheromone trap]
