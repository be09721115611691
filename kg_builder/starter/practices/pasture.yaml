name: pasture
kind: practice
category: husbandry
aliases: [grazing land, paddock, veld, overgrown pasture]
facts:
  description: "Pasture is land under grasses and legumes that animals graze. Its stocking rate is the number of animals it carries: from two or more cows a hectare on good, wet land to one on 5–15 hectares of dry range."
  weeds:
    - To clear an overgrown pasture without a bush hog, fence it in small sections and stock each heavily with goats, which strip brambles and saplings. Cut what remains with a brushcutter, scythe or loppers, and graze the regrowth for two or three seasons. Remove poisonous plants and old wire first.
    - Chicory in a pasture is nutritious and can be left for stock to graze. Ferns need identifying, as bracken is poisonous, even in hay. Cut the ferns twice each summer for several years, lime and feed according to a soil test, reseed, and never turn hungry animals onto them.
  soil: To improve a poor pasture, test the soil and correct lime and phosphorus, graze in rotation with rests of three to six weeks, mow weeds before they seed, and oversow clover or another legume. Do not graze below about 8 cm or when the ground is sodden.
  toxicity: Before turning stock onto new pasture, look for ragwort, hemlock, bracken, nightshade, lantana, oleander and yew, and for dumped hedge clippings and batteries. Most poisonings happen when animals are hungry or new to the place, so feed them hay first.
  planting_method: To sow a new pasture, kill the weeds, lime by soil test and sow a grass and clover mix about 1 cm deep in a fine, firm seedbed when rain is reliable. Roll it, and graze lightly only when the plants no longer pull out.
  feed: Overgrazing shows as bare soil, weeds and thin animals, and comes from grazing regrowth before it has recovered. Take half and leave half, cut numbers, and feed hay in a small yard during drought or mud to spare the fields.
