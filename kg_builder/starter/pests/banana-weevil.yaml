name: banana weevil
kind: pest
category: insect
scientific_name: Cosmopolites sordidus
aliases: [rhizome weevil, corm weevil, banana rhizome weevil, banana root borer, corm borer]
hosts: [banana]
facts:
  description: The banana weevil is a black beetle whose grubs tunnel in the corm.
  symptoms:
    - The corm is riddled with dark tunnels holding fat, white, legless grubs.
    - Leaves yellow and bunches are small.
    - Plants topple easily.
    - Hard, black, snouted beetles hide at the base of the mat, and young suckers wither.
  prevention: Plant tissue-cultured plants or pared suckers, and chop up old stems after harvest.
  treatment:
    - Trap weevils under pieces of split stem or in pheromone traps, and dig out badly bored corms.
    - To control banana rhizome (corm) weevil, plant clean, pared suckers with neem cake, and dig out and chop old corms after harvest. Lay split pseudostem traps smeared with Beauveria, or use pheromone traps. For heavy attack apply an approved soil insecticide such as fipronil, following the label.
  cause: Banana weevil spreads in infested suckers and breeds in old corms and cut stems.
relations:
  controlled_by: [sanitation, pheromone trap]
