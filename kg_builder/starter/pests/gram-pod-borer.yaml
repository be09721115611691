name: gram pod borer
kind: pest
category: insect
scientific_name: Helicoverpa armigera
synonyms: [Heliothis armigera]
aliases: [pod borer, fruit borer, tomato fruit borer, american bollworm, cotton bollworm, bollworm, boll worm, helicoverpa, heliothis, podborer, cob borer, फली छेदक, 棉铃虫, chane ki illi, ghate ali]
hosts: [chickpea, tomato, pigeon pea, cotton, chili pepper, okra, maize, sorghum, sunflower, pea, mung bean, lablab, common bean, horse gram, lentil]
facts:
  description: The gram pod borer, also called tomato fruit borer or cotton bollworm, is a caterpillar that bores into pods, fruit and bolls.
  symptoms:
    - Pods, fruit or bolls have neat round holes, often with a caterpillar feeding half inside.
    - The caterpillar is green to brown, striped along the sides and up to 4 cm long.
    - Buds and flowers are eaten and bored fruit rots.
    - Ribbed, yellowish-white eggs are laid singly on tender leaves and buds, and young larvae graze there before boring into fruit.
    - The stout, buff moth has a dark dot on each forewing and a dark border to the hindwings.
  prevention: Plough after harvest, watch moth numbers with pheromone traps, put up bird perches and plant marigold as a trap crop.
  treatment:
    - Remove bored fruit and treat young larvae with a locally approved Bacillus thuringiensis, NPV or other insecticide, following its label.
    - To control fruit borer in tomato, plant a row of marigold to every 16 of tomato, set pheromone traps and destroy holed fruit. Spray Helicoverpa NPV, Bt or neem on young caterpillars in the evening; if needed use chlorantraniliprole, indoxacarb or flubendiamide, following the label.
    - For fruit borer in chilli or capsicum, collect holed pods, set pheromone traps and put up bird perches. Spray Bt or NPV on small caterpillars, or emamectin benzoate or chlorantraniliprole if damage grows, following the label.
    - For pod borer in vegetable pea, set pheromone traps at flowering and pick off holed pods. Spray Bt or neem at early podding, or emamectin benzoate if damage continues, following the label.
    - To control American bollworm in non-Bt or desi cotton, set pheromone traps and bird perches, and spray NPV or neem on young larvae. When 5% of buds and bolls are damaged, spray chlorantraniliprole, emamectin benzoate, spinosad or indoxacarb, following the label.
    - To control pod borer (illi, sundi) in gram, set two or three pheromone traps and 15–20 bird perches per acre. Spray neem, Bt or NPV on small larvae. At one larva per metre of row, spray chlorantraniliprole, emamectin benzoate, flubendiamide or indoxacarb, following the label.
    - To control pod borer in arhar (tur), spray neem at the start of flowering, then emamectin benzoate, chlorantraniliprole or indoxacarb at half flowering and again at podding if larvae are present, following the label. Shaking the plants over a sheet removes large larvae.
    - In a berseem seed crop, gram pod borer eats the flower heads. Grow it away from gram and tomato, put up bird perches and spray spinosad or chlorantraniliprole in the evening, following the label. Do not feed the sprayed crop to animals.
  life_cycle:
    - Moths lay single eggs on buds and young leaves.
    - The eggs hatch into larvae in 2–5 days.
    - The larvae bore into the pods and feed for 2–3 weeks.
    - The larvae drop to the ground and pupate in the soil.
    - Moths emerge from the pupae, and a generation takes 4–6 weeks in warm weather.
  cause: Gram pod borer flares in warm, cloudy weather at flowering and podding, and moves between pulses, cotton and tomato.
relations:
  is_a: [caterpillar]
  controlled_by: [pheromone trap, Bacillus thuringiensis, neem oil, integrated pest management, tillage]
