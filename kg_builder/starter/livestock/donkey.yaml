name: donkey
kind: livestock
category: equine
scientific_name: Equus asinus
synonyms: [Equus africanus asinus]
aliases: [burro, gadha, गधा, asno, 驴]
facts:
  description:
    - The donkey is a hardy, long-eared relative of the horse, adapted to dry land and sparse, fibrous food.
    - A male donkey is a jack, a female a jenny and the young a foal. A jack crossed with a mare gives a mule, and a stallion with a jenny gives a hinny; both are nearly always sterile.
    - A male donkey is a jack, a female a jenny and the young a foal; burro is the Spanish name. Donkeys descend from the African wild ass, and their coats are not waterproof, so they need shelter from rain.
    - A donkey's call is a bray, or hee-haw, which carries for up to about 3 km. The long ears catch distant sounds and shed heat in its native desert habitat.
    - Donkeys seem stubborn because they stop and assess a danger, where a horse would bolt. Donkeys have good memories and form close, lifelong bonds with a companion.
    - A donkey differs from a horse in its longer ears, short upright mane, tufted tail and narrow hooves. A donkey has 62 chromosomes and a horse 64.
  family: Equidae
  origin:
    - The donkey was domesticated from the African wild ass about 7,000 years ago.
    - Ethiopia, Sudan and Pakistan keep the most donkeys today.
  uses: Donkeys carry loads, pull carts, guard flocks and sire mules.
  varieties: Donkey breeds range from the Miniature Mediterranean to the large Poitou and American Mammoth.
  feed:
    - Feed a donkey mostly barley straw with a little hay or grazing, about 1.3–1.8% of its weight a day, and a mineral lick.
    - Grain and rich grass make donkeys fat and cause laminitis, so keep treats to a few sticks of carrot or apple.
    - A donkey foal needs colostrum within its first few hours.
    - A working donkey needs about six hours of grazing or 3–4 kg of straw and hay a day, with 0.5–1 kg of bran or grain on hard working days, split into small feeds. Let it drink whenever it wants.
    - Donkeys are herbivores. In the wild they eat coarse grasses, shrubs and desert plants. Kept donkeys do best on barley straw with a little hay or grazing, and grow fat and lame on rich grass or grain.
  water: Give donkeys clean water at all times, with the chill taken off in winter.
  daily_water: 10–30 L
  housing:
    - Donkeys need a companion, dry ground and a roofed shelter, as their coats are not waterproof.
    - Have a donkey's hooves trimmed every 6–10 weeks.
    - To keep a working donkey well, start work only at about four years old, pad the harness, use a breast collar and never a yoke, and rest and water it every few hours. Pick out its feet daily and stop work if it has sores or is lame.
  floor_space: 4.5–6 m² under cover
  temperature: Donkeys stand heat well but need shelter from cold rain and wind.
  body_temperature: 36.2–37.8 °C
  reproduction:
    - A female donkey stays in heat for about 6–9 days and carries her foal for about a year.
    - A donkey gives birth to a single foal after about 12 months, often at night. The foal stands and suckles within an hour or two, and twins are rare.
  gestation: {text: about 359 days, credit: AnAge}
  litter_size: 1 foal
  breeding_age: 30–48 months
  heat_cycle: 23–30 days
  weaning_age: 150–240 days
  longevity: 25–35 years
  weight: 100–300 kg for most breeds
  height: 0.9–1.4 m at the withers
  diseases:
    - The main ailments of donkeys are laminitis, hoof abscess, colic, bad teeth and tetanus.
    - A dull donkey that stops eating needs a vet the same day, as it can develop fatal hyperlipaemia.
    - Glanders, African horse sickness, anthrax and rabies are notifiable, so call a vet at once if a donkey has a high fever, laboured breathing, skin ulcers or odd behaviour.
  pests: The main parasites of donkeys are redworms, lungworm, lice and flies.
  toxicity: Ragwort, yew, oleander, hemlock, acorns, lawn clippings and medicated cattle or poultry feed can kill donkeys.
  yield: Donkeys are kept mostly for work, and a fit adult should carry no more than about a fifth to a quarter of its own weight, saddle included.
  size: To weigh a donkey, walk it onto a livestock scale, or measure its heart girth just behind the front legs and its height at the withers and read the weight from a donkey weight chart (nomogram). Horse weigh tapes are inaccurate for donkeys. A standard donkey weighs about 150–200 kg.
  symptoms: Harness sores on a donkey come from rubbing, dirty or badly fitting gear and unbalanced loads. Rest it until they heal, wash them daily with salt water, keep flies off and pad round, not over, the spot.
