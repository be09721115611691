name: horse
kind: livestock
category: equine
scientific_name: Equus caballus
synonyms: [Equus ferus caballus]
aliases: [pony, mare, stallion, foal, gelding, colt, filly, equine, ghoda, घोड़ा, caballo, 马, draft horse, draught horse]
facts:
  description:
    - The horse is a large grazing herd animal that digests fibre in its hindgut and needs to eat little and often.
    - A baby horse is a foal, a young male a colt and a young female a filly. An adult female is a mare, a male a stallion and a castrated male a gelding. Height is measured in hands of 4 inches, and a pony is 14.2 hands or less.
    - Horses doze standing up by locking their legs, but must lie down for deep sleep. They cannot vomit. Their four gaits are walk, trot, canter and gallop, and a galloping horse reaches about 40–50 km/h, or 65–70 for racehorses.
    - A horse's four natural gaits are the walk (about 6 km/h), trot (13 km/h), canter (16–27 km/h) and gallop (40–48 km/h). Racehorses reach about 70 km/h.
    - Horses are not ruminants. A horse has one small stomach, ferments fibre in its caecum and colon, and cannot vomit, which is why it needs frequent small meals.
    - A horse's hoof is keratin, like a fingernail, and grows about 1 cm a month, so trimming and correct shoeing do not hurt. The V-shaped pad underneath is the frog. A farrier should visit every 6–8 weeks.
    - A bay horse is brown with a black mane, tail and legs, a chestnut is reddish with no black, a palomino is golden with a pale mane, and a roan has white hairs mixed through its coat. Most white-looking horses are greys.
    - A horse's age is estimated from its front teeth. All the permanent ones are in by five years, and they then wear, lengthen and slope forward with age.
    - A group of horses is a herd. In the wild they live in bands of one stallion, several mares and their young. A foal's mother is its dam and its father its sire.
    - Horses have very large eyes and see nearly 350 degrees, with blind spots directly ahead and behind. Horses see well at night and can tell blue and yellow, but not red.
    - Horses neigh or whinny to call, nicker to greet, and snort at danger. Ears pricked forward show interest and ears pinned back show anger.
    - A horse has about 205 bones and stands on a single toe on each leg. Adult males usually have 40 teeth and mares 36. Horses breathe only through the nose.
  family: Equidae
  origin:
    - The modern horse was domesticated on the steppes north of the Caucasus about 4,200 years ago.
    - The United States, Mexico and Brazil are among the countries that keep the most horses today.
    - The natural habitat of horses is open grassland, steppe and semi-desert. Mustangs and brumbies are feral descendants of domestic horses, while Przewalski's horse of Mongolia is the surviving wild kind.
    - Texas has the most horses in the United States, and Kentucky is the centre of Thoroughbred breeding. Spaniards brought horses back to the Americas from 1493, long after native ones had died out.
  uses: Horses are kept for riding, sport, draught work and herding.
  varieties:
    - Horse breeds include the Arabian, Thoroughbred, Quarter Horse and Marwari for riding, the Shire and Percheron for draught, and ponies such as the Shetland.
    - The endangered species of the horse family are Przewalski's horse of Mongolia, Grévy's zebra and the critically endangered African wild ass. The domestic horse is not endangered, though breeds such as the Suffolk Punch, Cleveland Bay and Caspian are rare.
  feed:
    - Feed a horse 1.5–2.5% of its weight a day as grass or hay, with salt, and add concentrate in small meals only if work or condition demands it.
    - A foal should suck colostrum within 2–3 hours of birth.
    - Sliced carrot and apple are safe treats for horses.
    - Change a horse's feed slowly and limit rich spring grass, to avoid colic and laminitis.
    - Horses can eat carrots, apples, pears, bananas, watermelon and celery as sliced treats. Do not give potatoes, tomatoes, onions, avocado, chocolate, cabbage, much bread or lawn clippings.
    - A 500 kg horse eats about 8–12 kg of hay a day, or roughly half a small bale. Most horses in light work need no grain; never give more than about 2 kg of it in one meal.
    - Horses are herbivores. In the wild they graze grass and herbs for up to 16 hours a day. Stabled horses eat hay, about 2% of their body weight daily, with oats or other grain if working hard.
  water: Give horses clean, unfrozen water at all times, as drinking too little brings on colic.
  daily_water: 25–55 L
  housing:
    - A horse needs company, daily turnout on about 0.5–1 hectare, safe fencing without barbed wire, and a field shelter or airy stable.
    - Have a horse's hooves trimmed every 6–8 weeks and its teeth checked yearly.
    - To keep a horse, provide company, safe grazing, shelter, constant water and hay, and check it every day. Budget for a farrier, a yearly dental check, tetanus and influenza vaccines and worm testing, over a life of 25–30 years.
  floor_space: 11–16 m² in a stable
  temperature:
    - Horses are comfortable at about 5–25 °C, and stand hard frost with a winter coat, shelter and extra hay.
    - Most healthy horses with a winter coat, hay and shelter need no rug. Rug those that are clipped, thin or old, or standing in cold rain, and check underneath daily.
  body_temperature: 37.2–38.3 °C
  reproduction:
    - Mares come into heat in spring and summer, for about 5–7 days in each cycle.
    - Call a vet at once if a foal is not born within 20–30 minutes of the waters breaking.
    - A mare close to foaling has a full udder with waxy drops on the teats, and usually foals at night. The foal should stand within an hour and suck within two, and the afterbirth should pass within three; otherwise call a vet.
    - A mare gives birth, called foaling, after about 11 months, usually at night and to a single foal. Delivery takes about 20–30 minutes, and the foal stands within an hour and can run the same day.
  gestation: {text: about 337 days, credit: AnAge}
  litter_size: 1 foal
  breeding_age: 36–48 months
  heat_cycle: 19–22 days
  weaning_age: 120–210 days
  longevity: 25–30 years
  weight: 400–600 kg for riding horses
  height: 1.45–1.8 m at the withers, and less for ponies
  diseases:
    - The main ailments of horses are colic, laminitis, hoof abscess, strangles, equine influenza and tetanus.
    - Glanders, African horse sickness, anthrax and rabies are notifiable, so call a vet at once if a horse has a high fever, laboured breathing, skin ulcers or odd behaviour.
  pests:
    - The main parasites of horses are redworms, tapeworms, bots, lice, ticks and biting midges.
    - Worm horses according to dung egg counts two to four times a year, with a yearly check for tapeworm, following the label. Picking up droppings from the paddock twice a week does more than frequent dosing.
  toxicity:
    - Ragwort, yew, oleander, foxglove, hemlock, bracken, acorns, sycamore maple seeds and wilted red maple leaves poison horses.
    - Never give horses lawn clippings, mouldy hay, avocado, black walnut bedding or medicated cattle or poultry feed.
  yield: Horses are kept mostly for riding and work, and can carry about a fifth of their own weight.
  symptoms:
    - "A horse that paws, rolls, sweats or looks at its flank has colic: remove feed and call a vet at once. Sudden severe lameness in one hot foot is usually an abscess, while rocking back on the heels is laminitis. Both need a vet that day."
    - A horse that loses weight usually has too little forage, bad teeth or worms. Dropping half-chewed feed points to teeth. Have a dental check and a worm egg count, and give more hay before more grain.
    - "A horse that coughs without fever is usually reacting to dusty hay or bedding, so soak the hay and turn it out more. Fever with thick nasal discharge and swollen glands suggests strangles or influenza: isolate it and call a vet."
  size:
    - To estimate a horse's weight, measure its heart girth and its length from point of shoulder to point of buttock in centimetres. Girth × girth × length ÷ 11,880 gives kilograms.
    - Horses are measured in hands of 4 inches (10.16 cm), from the ground to the withers. A pony is 14.2 hands (147 cm) or less when fully grown, and is not a young horse. The Shire is the tallest breed.
  taxonomy: A horse is a mammal, an odd-toed hoofed animal of the family Equidae, with donkeys and zebras. Its nearest other relatives are rhinoceroses and tapirs.
