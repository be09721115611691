name: diamondback moth
kind: pest
category: insect
scientific_name: Plutella xylostella
aliases: [DBM, diamond back moth, cabbage moth, 小菜蛾]
hosts: [brassica, mustard, rapeseed, radish]
facts:
  description: The diamondback moth is a small brassica pest that quickly becomes resistant to insecticides.
  symptoms:
    - Green caterpillars about 1 cm long wriggle backwards and drop on a thread when touched.
    - Leaves have see-through windows and many small holes.
    - Lacy cocoons stick to the underside of leaves.
    - The larvae taper at both ends, have a forked rear and first mine inside the leaf.
    - The slender, grey-brown moth is about 8 mm long, with a row of pale diamonds along its folded wings.
  prevention: Net seedlings, destroy crop remains and sow mustard as a trap crop.
  treatment:
    - Treat young larvae with a locally approved Bacillus thuringiensis spray, following its label, and rotate insecticide groups if more is needed.
    - To control diamondback moth (the small green sundi) in cabbage and cauliflower fields, sow two rows of mustard to every 25 of the crop and set pheromone traps. Alternate Bt, spinosad, emamectin benzoate and chlorantraniliprole under the leaves, since it quickly becomes resistant, following the label.
  cause: Diamondback moth thrives in warm, dry weather where brassicas grow all year and sprays have killed its natural enemies.
  life_cycle:
    - Moths lay tiny eggs on the leaves.
    - The eggs hatch into larvae in 3–6 days.
    - The larvae mine the leaves at first, and then feed on the undersides.
    - The larvae pupate in net-like cocoons on the leaves.
    - Moths emerge from the pupae, and a generation takes 2–4 weeks in warm weather.
relations:
  is_a: [caterpillar]
  controlled_by: [Bacillus thuringiensis, row cover, pheromone trap, intercropping]
