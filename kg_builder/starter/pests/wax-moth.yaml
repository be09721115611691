name: wax moth
kind: pest
category: insect
scientific_name: Galleria mellonella
aliases: [greater wax moth, waxworm]
hosts: [honey bee]
facts:
  description: Wax moth caterpillars destroy the comb of weak colonies and stored frames.
  symptoms:
    - Combs are tunnelled and covered in silk webbing and dark droppings.
    - Greyish-white caterpillars crawl in the comb.
    - Tough white cocoons are stuck to the frames.
    - A weak hive or stored comb is reduced to a grey mat of web, with grooves gnawed in the wood.
  prevention: To prevent wax moth, keep colonies strong, remove comb the bees cannot cover and store it in light and air.
  treatment: Freeze combs for 48 hours to kill wax moth, destroy badly damaged ones and never use mothballs.
  cause: Wax moths take over weak colonies and stored brood comb kept in warm, dark, still places.
  life_cycle:
    - Moths lay eggs in cracks of the hive or in stored comb.
    - The eggs hatch into larvae in about a week.
    - The larvae tunnel through the comb and feed for a month or more.
    - The larvae pupate in tough cocoons on the frames and hive walls.
    - Moths emerge from the pupae.
  control: Wax moths overrun only weak or dead colonies, so keep hives strong and remove comb that the bees cannot cover. Cut out webbed comb, scrape cocoons from the wood and freeze lightly damaged frames for two days.
