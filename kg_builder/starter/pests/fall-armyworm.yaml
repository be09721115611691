name: fall armyworm
kind: pest
category: insect
scientific_name: Spodoptera frugiperda
aliases: [FAW, armyworm, army worm, gusano cogollero, 草地贪夜蛾]
hosts: [maize, sorghum, rice, millet, sugarcane, lawn grass, cotton]
facts:
  description: The fall armyworm is an American caterpillar that is now a major maize pest in Africa and Asia too.
  symptoms:
    - The maize whorl is ragged with holes and packed with droppings like wet sawdust.
    - The caterpillar has a pale upside-down Y on its head and four dark dots in a square near its tail.
    - Young larvae scrape papery windows in leaves, and lawns turn brown in spreading patches.
    - Eggs are laid in masses of 100–200 under a felt of grey scales, and larvae reach 4 cm and also bore into cobs.
  prevention: Sow early and all at once, intercrop with legumes and scout weekly from emergence.
  treatment:
    - Crush egg masses, and treat the whorls while larvae are small with a locally approved biopesticide or insecticide, following its label.
    - To control fall armyworm in maize, scout from emergence, crush egg masses and spray neem or Bt at the first papery windows on leaves. When one plant in ten has fresh damage, spray chlorantraniliprole, spinetoram or emamectin benzoate straight into the whorls in the evening, following the label, changing product each time.
    - To control fall armyworm in sorghum and millets, set pheromone traps, intercrop with a pulse and drop dry sand mixed with lime into the whorls. If damage spreads, spray spinetoram or chlorantraniliprole into the whorls, following the label, and heed the waiting period before feeding the fodder.
  life_cycle:
    - Moths lay fuzzy egg masses on leaves.
    - The eggs hatch into larvae in 2–4 days.
    - The larvae crawl into the whorl and feed for 2–3 weeks.
    - The larvae drop to the ground and pupate in the soil.
    - Moths emerge from the pupae, and a generation takes about 30 days in warm weather.
  cause: Fall armyworm moths migrate long distances on the wind, and are worst in warm weather on late or staggered maize.
relations:
  is_a: [caterpillar]
  controlled_by: [pheromone trap, Bacillus thuringiensis, neem oil, intercropping, integrated pest management]
