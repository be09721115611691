name: rat
kind: pest
category: mammal
aliases: [rodent, field rat, bandicoot rat, chuha, चूहा, rata, 老鼠, chuhe]
hosts: [rice, wheat, sugarcane, maize, coconut, peanut, tomato, potato, citrus, macadamia, oil palm]
facts:
  description: Rats eat crops in the field and spoil far more in store.
  symptoms:
    - Tillers are cut at an angle near the base, and fruit, cobs or nuts are gnawed with paired tooth marks.
    - Burrows and runs show in bunds and along walls.
    - Dark droppings lie near food.
    - Green coconuts fall with a hole near the stalk, and oranges or tomatoes are hollowed out overnight.
  prevention: Keep bunds narrow and weed-free, clear fallen fruit and store grain and feed in rodent-proof bins.
  treatment:
    - Trap along the runs and act together with neighbours early in the season; use only locally approved bait, in secure stations, following its label.
    - For rat control in the field, close all burrows one evening and bait those reopened next day. Offer plain oiled grain for two days, then zinc phosphide bait deep in the burrows, and later bromadiolone for survivors, following the label. Act with neighbours before the crop heads, keep bunds narrow and clean, keep bait from children and animals, and bury dead rats.
    - To control rats in paddy, keep bunds thin and weed-free, plant at the same time as neighbours, flood or dig out burrows and put up owl perches. Set traps or covered bromadiolone bait stations on the bunds during tillering, following the label; rats ignore bait once the grain forms.
    - To control rats in sugarcane, prop the cane so that it does not lodge, clear trash and weeds, and bait in the monsoon and again in autumn with zinc phosphide followed by bromadiolone, following the label. Keep bait covered and away from livestock.
    - To keep rats out of a grain store, use metal bins, fit a metal strip to the foot of the door, mesh the drains and vents, and stack bags on pallets away from walls. Set traps along the walls, and never put poison on or near the grain.
    - To control rats in wheat, bait the live burrows during tillering, before the ears form, with zinc phosphide after pre-baiting or with bromadiolone, following the label. Fields sown into paddy straw need an earlier round too. Treat bunds and channels on the same day as your neighbours.
    - To control field rats without poison, trim the bunds, clear weeds and straw heaps, flood burrows when irrigating and set baited traps along the runs for several nights. Put up owl perches and spare snakes.
  toxicity: Rat poisons can kill children, pets, livestock and owls.
  cause: Rats are drawn by spilt feed, grain, food waste and water, with clutter or weedy banks to nest in.
  control: To keep rats out of a garden, remove bird food, fallen fruit and pet food, put compost bins on wire mesh and clear cover near sheds. Use snap traps inside boxes, as poison can kill pets and owls. Discard any produce that they have gnawed.
relations:
  controlled_by: [sanitation, grain storage]
