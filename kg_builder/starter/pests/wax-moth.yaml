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
  prevention: To prevent wax moth, keep colonies strong, remove comb the bees cannot cover and store it in light and air.
  treatment: Freeze combs for 48 hours to kill wax moth, destroy badly damaged ones and never use mothballs.
  cause: Wax moths take over weak colonies and stored brood comb kept in warm, dark, still places.
