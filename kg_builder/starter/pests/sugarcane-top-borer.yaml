name: sugarcane top borer
kind: pest
category: insect
scientific_name: Scirpophaga excerptalis
aliases: [top borer, top shoot borer, sugarcane borer]
hosts: [sugarcane]
facts:
  description: The top borer is a white moth whose larva destroys the growing point of sugarcane.
  symptoms:
    - Side shoots sprout into a bunchy top around a dead heart that will not pull out.
    - Leaves have rows of shot holes.
    - Midribs show reddish tunnels.
    - The top of a grown cane dries reddish brown, with a creamy caterpillar in the growing point.
  prevention: Collect egg masses, and avoid waterlogging and excess nitrogen.
  treatment:
    - Cut out attacked shoots and release Trichogramma wasps; if needed, use a locally approved insecticide, following its label.
    - {text: "To control top borer in sugarcane in north India, collect egg masses and cut out attacked shoots from March to May, and release Trichogramma japonicum. Drench the root zone with chlorantraniliprole in late April or May, or apply its granules in late June, and irrigate, following the label.", conditions: [South Asia]}
  cause: Sugarcane top borer is favoured by warm, humid monsoon weather, and overwinters in cane tops.
relations:
  is_a: [caterpillar]
  controlled_by: [sanitation, pheromone trap, integrated pest management]
