name: looper
kind: pest
category: insect
aliases: [semilooper, semi looper, cabbage looper, soybean looper, cabbage worm]
hosts: [brassica, soybean, lettuce, tomato, castor, bean, tea, jute, avocado]
facts:
  description: Loopers and semiloopers are leaf-eating caterpillars that arch their backs as they crawl.
  symptoms:
    - Caterpillars, usually pale green with thin white lines, move with a looping walk.
    - Leaves have ragged holes between the veins.
    - Droppings foul the heads of cabbage and lettuce.
    - Larvae grow to 3–4 cm, taper towards the head and arch the back because they lack legs (prolegs) in the middle.
    - Pale, dome-shaped eggs are laid singly under leaves, and the brown moth often has a silver mark on each forewing.
  prevention: Net vegetables, avoid overdense sowing and put up bird perches in fields.
  treatment:
    - Pick loopers off or treat them while small with a locally approved Bacillus thuringiensis spray, following its label.
    - To control semilooper in soybean, put up about 20 bird perches per acre and spray Bt, Beauveria or neem on small larvae. At three or four larvae per metre of row, above all at flowering, spray chlorantraniliprole, emamectin benzoate, indoxacarb or flubendiamide, following the label.
    - To control castor semilooper, hand-pick the large larvae, put up bird perches and spare those carrying parasite cocoons. Spray Bt or neem on young larvae, or chlorantraniliprole if a quarter of the leaf is being lost, following the label.
  cause: Loopers hatch from eggs that night-flying moths lay on leaves, and build up through warm weather.
relations:
  is_a: [caterpillar]
  controlled_by: [Bacillus thuringiensis, row cover, neem oil]
