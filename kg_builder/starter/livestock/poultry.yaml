name: poultry
kind: livestock
category: poultry
aliases: [fowl, domestic fowl, poultry bird, murgi palan, कुक्कुट, aves de corral, 家禽]
facts:
  description: Poultry are birds kept for eggs and meat, such as chickens, ducks, geese, turkeys, quail and guinea fowl.
  uses: Poultry are kept for eggs, meat, feathers and manure.
  varieties: The main kinds of poultry are chickens, ducks, geese, turkeys, quail and guinea fowl.
  feed:
    - Give poultry a complete feed made for their species and age, a high-protein starter for the young and a calcium-rich layer feed once they lay.
    - Poultry that eat whole grain or greens need grit to grind them.
  water: Give poultry clean, cool water at all times, and scrub the drinkers often.
  housing:
    - Poultry need a dry, well-ventilated, predator-proof house with clean litter, and should be shut in at night.
    - To start keeping poultry, check local rules, build the house first and begin with a small flock of healthy birds from one good hatchery.
  temperature: Newly hatched poultry need a brooder at about 32–37 °C, and adults need shade, moving air and cool water above about 28 °C.
  body_temperature: 40–43 °C
  reproduction: Female poultry lay without a male, but only eggs from mated birds will hatch.
  harvest: Collect poultry eggs at least once a day, and throw out cracked ones.
  diseases:
    - The main diseases of poultry include bird flu, Newcastle disease, coccidiosis, fowl cholera and respiratory infections.
    - Isolate any sick bird, and call a vet at once if several die suddenly.
    - Bird flu and Newcastle disease are notifiable, so call a vet at once if birds die suddenly or several fall ill together.
  pests: Poultry suffer from mites, lice and worms, and are preyed on by foxes, dogs, rats and birds of prey.
  toxicity:
    - Avocado, chocolate, coffee, raw dried beans, green potatoes, very salty food and mouldy feed are poisonous to poultry.
    - Keep poultry away from yew, oleander, foxglove, castor beans, treated seed and rat bait.
