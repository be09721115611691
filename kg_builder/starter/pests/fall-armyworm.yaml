name: fall armyworm
kind: pest
category: insect
scientific_name: Spodoptera frugiperda
aliases: [FAW, armyworm, army worm, gusano cogollero, 草地贪夜蛾, viwavijeshi, viwavi jeshi, mhundururu, ntchembere zandonda]
hosts: [maize, sorghum, rice, millet, sugarcane, lawn grass, cotton]
facts:
  description: The fall armyworm is an American caterpillar that is now a major maize pest in Africa and Asia too.
  symptoms:
    - The maize whorl is ragged with holes and packed with droppings like wet sawdust.
    - The caterpillar has a pale upside-down Y on its head and four dark dots in a square near its tail.
    - Young larvae scrape papery windows in leaves, and lawns turn brown in spreading patches.
    - Eggs are laid in masses of 100–200 under a felt of grey scales, and larvae reach 4 cm and also bore into cobs.
    - {text: "Tell fall armyworm from stalk borer by its pale upside-down Y on the head, four dots in a square near the tail, and large ragged holes with wet frass. Stalk borer leaves neat rows of small holes and then tunnels into the stem.", conditions: [Africa]}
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
  control:
    - {text: "To control fall armyworm in smallholder maize, check the funnels twice a week from emergence and crush egg masses and caterpillars. If about one young plant in five has fresh damage, spray into the funnel with emamectin benzoate, spinetoram or chlorantraniliprole, following the label. Change the chemical group between sprays.", conditions: [Africa]}
    - {text: "Low-cost measures against fall armyworm are early planting, intercropping with legumes, handpicking and a pinch of sand, soil or wood ash in each funnel. Neem or Bt kills small caterpillars. These reduce damage but seldom stop a heavy attack; never use paraffin or petrol.", conditions: [Africa]}
    - {text: "Sprays fail on fall armyworm when the caterpillars are large and hidden under frass, or resistant to pyrethroids. Spray while they are small, early or late in the day, aiming into each funnel and following the label. After tasselling, spraying seldom pays.", conditions: [Africa]}
relations:
  is_a: [caterpillar]
  controlled_by: [pheromone trap, Bacillus thuringiensis, neem oil, intercropping, integrated pest management]
