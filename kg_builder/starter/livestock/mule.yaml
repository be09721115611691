name: mule
kind: livestock
category: equine
aliases: [khachchar, खच्चर]
facts:
  description:
    - A mule is the offspring of a male donkey and a female horse.
    - A mule is the foal of a male donkey and a mare. It has 63 chromosomes, between the horse's 64 and the donkey's 62, so it is almost always sterile.
    - A mule has a donkey father and a horse mother, while a hinny has a horse father and a donkey mother. Both have 63 chromosomes and are almost always sterile.
  uses: Mules are kept for carrying loads, draught work and riding.
  feed: Feed mules mainly on grass, hay and straw, as they need less rich feed than horses.
  reproduction:
    - Mules are almost always sterile, as they have 63 chromosomes.
    - Mules almost never reproduce because they have 63 chromosomes, 32 from the horse mother and 31 from the donkey father, which cannot pair up to make eggs or sperm.
  longevity: 30–40 years
  family: Equidae
  origin: Mules have been bred from donkeys and horses since ancient times in western Asia.
  varieties: Mules range from miniature to saddle, pack and draught types, depending on the mare.
  water: Give mules clean water at all times, and more in heat or hard work.
  daily_water: 20–45 L
  housing: Mules need a dry shelter from rain and wind, strong fencing and the company of other equines.
  body_temperature: 37–38.3 °C
  weight: 350–600 kg for most working mules
  height: 1.2–1.7 m at the withers
  diseases:
    - The main ailments of mules are colic, laminitis, hoof abscess, harness sores and tetanus.
    - Glanders, African horse sickness, anthrax and rabies are notifiable, so call a vet at once if a mule has a high fever, laboured breathing, skin ulcers or odd behaviour.
  pests: The main parasites of mules are gut worms, bots, lice and ticks.
  toxicity: Ragwort, yew, oleander, bracken and mouldy feed poison mules, and cattle or poultry feed containing ionophores can kill them.
