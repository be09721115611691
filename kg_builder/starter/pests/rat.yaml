name: rat
kind: pest
category: mammal
aliases: [rodent, field rat, bandicoot rat, chuha, चूहा, rata, 老鼠]
hosts: [rice, wheat, sugarcane, maize, coconut, peanut, tomato, potato, citrus, macadamia, oil palm]
facts:
  description: Rats eat crops in the field and spoil far more in store.
  symptoms:
    - Tillers are cut at an angle near the base, and fruit, cobs or nuts are gnawed with paired tooth marks.
    - Burrows and runs show in bunds and along walls.
    - Dark droppings lie near food.
  prevention: Keep bunds narrow and weed-free, clear fallen fruit and store grain and feed in rodent-proof bins.
  treatment: Trap along the runs and act together with neighbours early in the season; use only locally approved bait, in secure stations, following its label.
  toxicity: Rat poisons can kill children, pets, livestock and owls.
  cause: Rats are drawn by spilt feed, grain, food waste and water, with clutter or weedy banks to nest in.
relations:
  controlled_by: [sanitation, grain storage]
