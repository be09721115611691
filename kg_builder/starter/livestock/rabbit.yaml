name: rabbit
kind: livestock
category: small animal
scientific_name: Oryctolagus cuniculus
aliases: [bunny, khargosh, खरगोश, conejo, 兔, rabbit farming, sungura, rabbitry, rabit, muyal]
facts:
  description:
    - The rabbit is a small, fast-breeding plant eater whose teeth grow all its life.
    - A baby rabbit is a kit or kitten, a female a doe and a male a buck; giving birth is kindling. Rabbits are lagomorphs, not rodents. Lift one with a hand under its chest and another under its rump, never by the ears.
    - Rabbits are born blind and hairless in a burrow, while hares are larger, longer-eared and born furred with open eyes above ground. Both are lagomorphs and not rodents.
    - A rabbit's long ears turn separately to locate sounds, and also shed heat. Eyes on the sides of the head give nearly all-round vision, with a blind spot in front of the nose.
    - Rabbits are most active at dawn and dusk. A rabbit thumps a hind foot to warn of danger, and leaps and twists in the air, called a binky, when playful.
    - A rabbit has 28 teeth and cannot vomit. Rabbits eat their own soft droppings, called caecotropes, to digest their food a second time.
    - Rabbits move by hopping on long, strong hind legs, and a wild one can dash at about 40 km/h, zigzagging to escape foxes, stoats and birds of prey.
  family: Leporidae
  origin:
    - The domestic rabbit descends from the wild rabbit of Spain, Portugal and southern France.
    - China raises more rabbits for meat than any other country.
    - The habitat of wild rabbits is grassland, farmland, dunes and woodland edges. European rabbits live in groups, called colonies, in a network of burrows called a warren. A tame rabbit's house is a hutch.
  uses:
    - Rabbits are kept for meat, fur, angora wool and manure, and as pets.
    - Rabbit manure is mild enough to put straight on flower beds and round trees without burning them. Compost it first for salad crops.
  varieties: New Zealand White and Californian are the main meat rabbits, Angora gives wool and Rex gives fur.
  feed:
    - Feed rabbits unlimited grass hay, with leafy greens and a measured amount of rabbit pellets.
    - Suckling does and growing meat rabbits can have pellets of 16–18% protein freely.
    - Baby rabbits are suckled only once or twice a day, and begin to nibble hay and pellets at 2–3 weeks.
    - Carrot and fruit are sugary, so give rabbits only small pieces as treats.
    - An adult rabbit of a meat breed eats about 120–150 g of pellets a day with hay, and a suckling doe two or three times as much; pets need only a small handful. Safe greens include grass, dandelion, plantain, sweet potato vines, mulberry leaves and carrot tops, introduced slowly.
    - Rabbits can eat romaine lettuce, kale, parsley, coriander, basil, celery, bell pepper and radish tops daily in a mix, and apple, banana or strawberry as small treats. Avoid iceberg lettuce, beans, bread, maize kernels and lawn-mower clippings.
    - Rabbits are herbivores. In the wild they eat grass, clover and weeds, with bark and twigs in winter. Kept rabbits need mostly hay, with greens and a few pellets; carrots are only a treat.
  water: Give rabbits fresh water at all times in a bottle or heavy bowl.
  daily_water: 0.2–0.6 L, and 1 L or more for a suckling doe
  housing:
    - Rabbits need a dry, shaded, predator-proof hutch with a solid resting area, a hiding place and room to hop and stand upright.
    - To keep rabbits, start with two does and a buck, each in its own shaded, dry, predator-proof hutch, or a neutered pair as pets. Feed hay, greens and pellets with constant water. Breed from 5–6 months, wean at 5–8 weeks, and protect them from heat and damp.
    - Raising rabbits in a colony gives them room and company, but brings more fighting, coccidiosis and unplanned litters. Allow at least 2 m² a doe, with a dig-proof floor, dry deep litter, many hiding places and more nests than does. Keep one buck, and remove the young by 10–12 weeks.
    - Adult rabbits fight if strangers share a cage, above all bucks. Separate the sexes by 10–12 weeks. For pets, a neutered male and female, introduced gradually on neutral ground, get on best.
  floor_space: 0.5–1 m² for a breeding doe, and much more with a run for pets
  temperature:
    - Rabbits are comfortable at 10–21 °C and stand dry cold, but can die of heatstroke above about 30 °C.
    - To keep rabbits cool, give deep shade, moving air, cool water and frozen bottles or tiles to lie against. In winter they need only a dry, windproof hutch, deep straw and unfrozen water.
  body_temperature: 38.5–40 °C
  reproduction:
    - Take the doe to the buck's cage to mate, and give her a nest box about 27 days later.
    - Rabbits have no regular heat cycle, as mating itself triggers ovulation.
    - The female rabbit has no regular heat cycle, because mating itself triggers ovulation.
    - A doe rabbit pulls fur to line her nest just before giving birth, and visits her kits only once or twice a day, so warm kits with round bellies are being fed. They are born blind and hairless and open their eyes at about ten days. Put any that stray back in the nest.
    - A doe rabbit that eats or abandons her young is usually a first-time mother, frightened, or short of water or a nest box. Keep her quiet and well fed, and foster the kits to a doe with a litter of the same age.
    - Rabbits that will not breed are usually too fat, too hot, moulting or short of daylight. Put the doe in the buck's cage in the cool of the morning when her vulva is dark pink, and try daily. Bucks can be infertile for weeks after a heatwave.
    - "To sex a rabbit, press gently in front of the vent: a buck shows a round tube and a doe a slit. It is reliable from about 6–8 weeks."
    - Pea-sized to marble-sized young can be felt in a doe rabbit's belly about 12–14 days after mating. She can conceive again straight after birth, so keep the buck away and remate her when the litter is four to six weeks old.
    - A rabbit gives birth after about 31 days, in a nest lined with her own fur. She suckles the kits only once or twice a day, for a few minutes, and their eyes open at about ten days.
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
    - In a severe disease attack on rabbits, separate the sick, clean and disinfect the cages and call a vet the same day. Diarrhoea in the young suggests coccidiosis, sneezing pasteurellosis, crusty ears and nose mange, and sudden deaths a virus or heat stroke. Give no antibiotics without advice, as some kill rabbits.
  pests:
    - The main parasites of rabbits are ear mites, fur mites, fleas and blowfly maggots.
    - Dandruff and bald patches on a rabbit's back are usually fur mites, and crusts on the nose, ears and toes are mange. A vet can treat both with ivermectin or selamectin. A doe plucking her own chest is only nest-building.
  control: Keep wild rabbits out of a garden with 25 mm wire mesh, 90 cm high and buried 15–30 cm, and put guards round young trees.
  toxicity: Avocado, chocolate, onion, garlic, rhubarb, potato leaves, foxglove, yew, oleander and flower bulbs poison rabbits.
  symptoms:
    - Diarrhoea in rabbits, most of all just after weaning, is from coccidiosis, a sudden feed change or too little fibre, and can kill in a day. Give only hay and water, clean the hutch and see a vet. Soft, grape-like droppings that a rabbit eats are normal.
    - Brown crusts in a rabbit's ears with head shaking are ear mites (ear canker). Do not pick them off; a vet can give ivermectin or selamectin for all the rabbits. Never use fipronil flea products, which kill rabbits.
    - Sneezing with white nasal discharge and matted front paws in a rabbit is snuffles, a contagious bacterial infection. Isolate it, cut dust and ammonia and see a vet. Do not breed from it.
    - A rabbit that drools or drops food probably has overgrown teeth, which a vet must trim; constant hay prevents most cases. Bare, raw heels are sore hocks from wire or wet floors, and need a dry resting board.
    - Red or orange urine in a rabbit is usually harmless plant pigment. A tilted head, paralysed back legs or a tight, swollen belly are serious and need a vet that day.
  prevention: Vaccinate rabbits yearly against rabbit haemorrhagic disease and myxomatosis where these occur and vaccines are sold. Screen hutches against mosquitoes and keep wild rabbits away.
