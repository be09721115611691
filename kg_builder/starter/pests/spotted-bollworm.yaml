name: spotted bollworm
kind: pest
category: insect
scientific_name: Earias vittella
aliases: [shoot and fruit borer, okra fruit borer, fruit borer, shoot borer, bollworm]
hosts: [okra, cotton]
facts:
  description: The spotted bollworm bores the shoots and fruit of okra and cotton.
  symptoms:
    - Okra pods are bent and holed, with droppings and a brown, white-mottled caterpillar inside.
    - Shoot tips droop and dry.
    - Cotton buds flare and fall.
    - Cotton bolls have holes plugged with droppings and open early with spoilt lint.
  prevention: Destroy old plants and do not grow okra beside cotton.
  treatment:
    - Remove bored shoots and pods at each picking and treat young larvae with a locally approved Bacillus thuringiensis spray, following its label.
    - To control shoot and fruit borer in okra (bhindi), remove drooping shoots and bent, holed pods at every picking and set pheromone traps. Spray Bt or neem early, or emamectin benzoate or chlorantraniliprole just after a picking, following the label.
    - To control spotted bollworm in cotton, cut off the drooping, bored shoots and collect shed buds. When 5% of buds and bolls are damaged, spray spinosad, chlorantraniliprole or flubendiamide, following the label. Bt hybrids seldom need it.
  cause: Spotted bollworm builds up in warm weather where cotton, okra and related weeds follow one another.
relations:
  is_a: [caterpillar]
  controlled_by: [sanitation, pheromone trap, Bacillus thuringiensis, neem oil]
