name: poultry
kind: livestock
category: poultry
aliases: [fowl, domestic fowl, poultry bird, murgi palan, कुक्कुट, aves de corral, 家禽, poultry farming, poultry farm, poltry, poultary]
facts:
  description: Poultry are birds kept for eggs and meat, such as chickens, ducks, geese, turkeys, quail and guinea fowl.
  uses: Poultry are kept for eggs, meat, feathers and manure.
  varieties: The main kinds of poultry are chickens, ducks, geese, turkeys, quail and guinea fowl.
  feed:
    - Give poultry a complete feed made for their species and age, a high-protein starter for the young and a calcium-rich layer feed once they lay.
    - Poultry that eat whole grain or greens need grit to grind them.
    - A layer flock gets chick mash to 8 weeks, grower mash to about 18 and layer mash from then on. One hundred layers eat about 11–12 kg a day and drink 25–30 litres. Change feeds gradually over a week.
  water: Give poultry clean, cool water at all times, and scrub the drinkers often.
  housing:
    - Poultry need a dry, well-ventilated, predator-proof house with clean litter, and should be shut in at night.
    - To start keeping poultry, check local rules, build the house first and begin with a small flock of healthy birds from one good hatchery.
    - To start poultry farming, find your market first and choose broilers (sold at 5–6 weeks), layers (eggs from 18–20 weeks) or hardy backyard birds. Begin with 100–500 vaccinated chicks from a good hatchery, in a dry, airy shed with brooder, feeders and clean water. Feed is about 70% of the cost.
    - Build a poultry shed on raised, drained ground with its long axis east to west, no more than about 9 m wide, with a concrete floor, 30–50 cm side walls, mesh above and a 1 m roof overhang. Allow 0.1 m² (1 square foot) per broiler and 0.2 m² per layer.
    - Keep poultry litter of rice husk or wood shavings 5–10 cm deep and dry enough to crumble in the hand. Rake it often, fix leaking drinkers and remove caked patches. Between batches remove it, wash and disinfect the shed and leave it empty for two weeks.
    - Beak trimming (debeaking) reduces pecking in commercial layers and is best done at the hatchery or by a trained person before ten days old; some countries restrict it. Backyard flocks with space and a balanced feed do not need it.
    - In the rainy season, mend the poultry shed's roof, hang curtains against driving rain, clear the drains and turn the litter often. Store feed off the floor and sanitise drinking water, as coccidiosis, mould and E. coli thrive in damp.
    - In winter, curtain the windy side of a poultry shed but leave a gap at the top for fresh air, deepen the litter and give extra feed. Do not seal a shed heated with coal or charcoal.
    - {text: "For backyard chicken rearing in India, start with 20–25 vaccinated birds about a month old, of a hardy kind such as Vanaraja or Gramapriya. Let them forage by day, give grain and shell grit in the evening and shut them in a dry, raised house at night. Keep up Ranikhet vaccination.", conditions: [South Asia]}
  temperature:
    - Newly hatched poultry need a brooder at about 32–37 °C, and adults need shade, moving air and cool water above about 28 °C.
    - For heat stress in poultry, shown by panting and spread wings, give plenty of cool water with electrolytes, run fans or foggers, and thatch or whitewash the roof. Feed early and late in the day, thin the stocking and do not handle birds at midday.
  body_temperature: 40–43 °C
  reproduction: Female poultry lay without a male, but only eggs from mated birds will hatch.
  harvest: Collect poultry eggs at least once a day, and throw out cracked ones.
  diseases:
    - The main diseases of poultry include bird flu, Newcastle disease, coccidiosis, fowl cholera and respiratory infections.
    - Isolate any sick bird, and call a vet at once if several die suddenly.
    - Bird flu and Newcastle disease are notifiable, so call a vet at once if birds die suddenly or several fall ill together.
    - For disease management in poultry, buy healthy chicks, vaccinate on schedule, keep one age per shed, keep litter dry and water clean, and shut out visitors, rats and wild birds. Use a footbath, isolate sick birds, burn or bury the dead, and get a post-mortem when deaths rise.
    - No one medicine suits all sick poultry. Coccidiosis is treated with amprolium or toltrazuril, worms with a poultry wormer and bacterial infections with an antibiotic chosen by a vet, following the label; viral diseases have no cure. Give electrolytes and vitamins meanwhile, and have a dead bird examined.
  pests: Poultry suffer from mites, lice and worms, and are preyed on by foxes, dogs, rats and birds of prey.
  toxicity:
    - Avocado, chocolate, coffee, raw dried beans, green potatoes, very salty food and mouldy feed are poisonous to poultry.
    - Keep poultry away from yew, oleander, foxglove, castor beans, treated seed and rat bait.
  prevention:
    - A usual poultry vaccination schedule is Marek's at the hatchery, Newcastle (Ranikhet F1 or LaSota) by eye drop at 5–7 days, Gumboro at 14 and 24–28 days and a Newcastle booster at 3–4 weeks. Layers also get fowl pox at 6–8 weeks and Newcastle again at 8–10 and 16–18 weeks. Confirm it with a local vet.
    - To vaccinate poultry through drinking water, keep the vaccine cold, withhold water for an hour or two, and mix it in cool, unchlorinated water with a little skimmed milk powder, in plastic drinkers. Birds should finish it within two hours. Vaccinate only healthy birds, in the cool of the morning.
  symptoms:
    - Blindness in a poultry flock is most often from ammonia off wet litter, vitamin A deficiency, or eyes stuck shut by coryza, mycoplasma or fowl pox; grey, uneven pupils mean Marek's disease. Replace wet litter, ventilate, give fresh feed and vitamins, bathe the eyes with saline and ask a vet.
    - Chick deaths in the first week are mostly from chilling, overheating, dehydration or navel and yolk sac infection. Warm the brooder a day ahead, give water at once and round off corners to stop piling. Losses above about 2% call for a post-mortem and a word with the hatchery.
    - Green diarrhoea with gasping, twisted necks and many deaths in poultry points to Newcastle (Ranikhet) disease or bird flu. Call a vet at once, stop all movement of birds and people, and do not sell or eat the birds.
    - Soft bones and leg weakness in growing poultry usually mean rickets from too little calcium, phosphorus or vitamin D. Change to a fresh, balanced feed, give a vitamin and mineral supplement and let them into sunlight.
    - Lameness in poultry comes from a shortage of calcium, phosphorus, vitamin D or riboflavin, from injury or bumblefoot, or from Marek's disease. Check the foot for swelling, separate the bird, keep litter dry and give balanced feed with a vitamin and mineral supplement. Call a vet if several are affected.
  yield: A good layer flock starts at 18–20 weeks, peaks above 90% lay at about 26–30 weeks and falls to 70–75% by 72 weeks. Cull hens with shrunken combs and dry vents, and sell the flock when eggs no longer pay for the feed.
