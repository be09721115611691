name: tobacco caterpillar
kind: pest
category: insect
scientific_name: Spodoptera litura
synonyms: [Prodenia litura]
aliases: [spodoptera, tobacco cutworm, cluster caterpillar, taro caterpillar]
hosts: [soybean, peanut, tobacco, cotton, castor, cabbage, cauliflower, chili pepper, tomato, taro]
facts:
  description: The tobacco caterpillar is a leaf eater that attacks many crops in Asia.
  symptoms:
    - Groups of small larvae scrape leaves to a papery skeleton.
    - Older caterpillars are dark with yellow stripes and black spots and strip plants at night.
    - Egg masses under leaves are covered in buff hairs.
    - Full-grown larvae are 4–5 cm long, with black crescents along the back, and bore large, irregular holes in fruit.
    - The moth has brown forewings criss-crossed with cream lines, and white hindwings.
  prevention: Plough in summer, set pheromone traps and sow castor as a trap crop.
  treatment:
    - Pick off leaves bearing eggs or clustered larvae, and treat young larvae with a locally approved NPV, neem or other insecticide, following its label.
    - For tobacco caterpillar on cabbage, taro, chilli or other vegetables, destroy egg masses and papery leaves carrying young larvae, set pheromone traps and grow a castor border. Spray NPV, Bt or emamectin benzoate in the evening, following the label.
    - To control tobacco caterpillar in cotton, pick off leaves carrying egg masses or clusters of young larvae and remove itsit weed. Spray chlorantraniliprole, emamectin benzoate or novaluron while the larvae are small, following the label.
    - To control tobacco caterpillar (Spodoptera) in soybean and groundnut, set pheromone traps, grow castor on the border and destroy egg masses and clustered larvae. Spray NPV or neem on small larvae, or chlorantraniliprole, spinetoram or emamectin benzoate in the evening, following the label.
  cause: Tobacco caterpillar builds up in warm, humid weather, especially where host crops and weeds grow all year.
relations:
  is_a: [caterpillar]
  controlled_by: [pheromone trap, neem oil, Bacillus thuringiensis, integrated pest management]
