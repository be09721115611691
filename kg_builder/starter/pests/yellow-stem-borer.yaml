name: yellow stem borer
kind: pest
category: insect
scientific_name: Scirpophaga incertulas
synonyms: [Tryporyza incertulas]
aliases: [stem borer, rice stem borer, paddy stem borer, stemborer, dead heart, tana chhedak, तना छेदक, 三化螟, paddy shoot borer, gobh ki sundi, stem borar, tana chedak, kuruthu poochi]
hosts: [rice]
facts:
  description: The yellow stem borer is a moth whose larvae tunnel inside rice stems.
  symptoms:
    - The central shoot dries into a dead heart that pulls out easily.
    - Later, panicles stand white and empty.
    - Stems have tiny holes and a cream larva inside, and buff, hairy egg masses sit near leaf tips.
    - The female moth is straw yellow, with one black dot on each forewing, and bored stems hold frass.
  prevention: Clip seedling tips before transplanting to remove eggs, avoid excess nitrogen, and cut low and plough in stubble.
  treatment:
    - Set pheromone traps and release Trichogramma wasps; if dead hearts pass about 5–10% of tillers, use a locally approved insecticide, following its label.
    - To control stem borer (shoot borer) in paddy, clip seedling tips, set pheromone traps and release Trichogramma japonicum. When about 5% of tillers show dead hearts, broadcast cartap, chlorantraniliprole or fipronil granules in shallow standing water, or spray chlorantraniliprole or flubendiamide, following the label. Check again at booting to prevent white ears.
  life_cycle:
    - Moths lay eggs near the leaf tips.
    - The eggs hatch into larvae in 5–8 days.
    - The larvae bore into the stem and feed there for about a month.
    - The larvae pupate at the stem base.
    - Moths emerge from the pupae.
    - Between crops, larvae rest in the stubble.
  cause: Yellow stem borer carries over in rice stubble, and is favoured by continuous rice, late planting and heavy nitrogen.
relations:
  is_a: [caterpillar]
  controlled_by: [pheromone trap, sanitation, resistant varieties, integrated pest management]
