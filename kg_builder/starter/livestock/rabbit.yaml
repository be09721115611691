name: rabbit
kind: livestock
category: small animal
scientific_name: Oryctolagus cuniculus
aliases: [bunny, khargosh, खरगोश, conejo, 兔]
facts:
  description: The rabbit is a small, fast-breeding plant eater whose teeth grow all its life.
  family: Leporidae
  origin:
    - The domestic rabbit descends from the wild rabbit of Spain, Portugal and southern France.
    - China raises more rabbits for meat than any other country.
  uses: Rabbits are kept for meat, fur, angora wool and manure, and as pets.
  varieties: New Zealand White and Californian are the main meat rabbits, Angora gives wool and Rex gives fur.
  feed:
    - Feed rabbits unlimited grass hay, with leafy greens and a measured amount of rabbit pellets.
    - Suckling does and growing meat rabbits can have pellets of 16–18% protein freely.
    - Baby rabbits are suckled only once or twice a day, and begin to nibble hay and pellets at 2–3 weeks.
    - Carrot and fruit are sugary, so give rabbits only small pieces as treats.
  water: Give rabbits fresh water at all times in a bottle or heavy bowl.
  daily_water: 0.2–0.6 L, and 1 L or more for a suckling doe
  housing: Rabbits need a dry, shaded, predator-proof hutch with a solid resting area, a hiding place and room to hop and stand upright.
  floor_space: 0.5–1 m² for a breeding doe, and much more with a run for pets
  temperature: Rabbits are comfortable at 10–21 °C and stand dry cold, but can die of heatstroke above about 30 °C.
  body_temperature: 38.5–40 °C
  reproduction:
    - Take the doe to the buck's cage to mate, and give her a nest box about 27 days later.
    - Rabbits have no regular heat cycle, as mating itself triggers ovulation.
    - The female rabbit has no regular heat cycle, because mating itself triggers ovulation.
  gestation: {text: about 30 days, credit: AnAge}
  litter_size: 5–10 kits
  breeding_age: 5–8 months
  weaning_age: 30–56 days
  longevity: 6–12 years
  weight: 1–6 kg, depending on breed
  yield: A doe rears about 25–45 young a year in 4–6 litters.
  harvest: Meat rabbits are ready at 8–12 weeks, at about 2–2.5 kg.
  diseases:
    - The main diseases of rabbits are rabbit haemorrhagic disease, myxomatosis, coccidiosis, snuffles and overgrown teeth.
    - A rabbit that stops eating or passing droppings for 12 hours needs a vet urgently.
    - Rabbit haemorrhagic disease and myxomatosis are notifiable in some countries, so call a vet at once if rabbits die suddenly or have swollen eyelids.
  pests: The main parasites of rabbits are ear mites, fur mites, fleas and blowfly maggots.
  control: Keep wild rabbits out of a garden with 25 mm wire mesh, 90 cm high and buried 15–30 cm, and put guards round young trees.
  toxicity: Avocado, chocolate, onion, garlic, rhubarb, potato leaves, foxglove, yew, oleander and flower bulbs poison rabbits.
