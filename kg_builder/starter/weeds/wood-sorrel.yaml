name: wood sorrel
kind: weed
category: broadleaf weed
scientific_name: Oxalis
aliases: [oxalis, yellow woodsorrel, sourgrass, khatti buti]
hosts: [lawn grass, strawberry]
facts:
  description: Wood sorrel is a clover-like weed of pots, beds and lawns.
  symptoms:
    - Each leaf has three heart-shaped leaflets, green or purple.
    - Flowers are small, usually yellow, with five petals.
    - Ripe pods burst and fling their seed.
  prevention: Mulch beds and check new pot plants.
  treatment: Dig it out with its runners or bulbs before the pods form, and repeat as it returns.
  toxicity: Wood sorrel contains oxalates, so a nibble is harmless to people but large amounts can poison sheep, horses, dogs and cats.
  control: To beat yellow wood sorrel (oxalis), pull it with its runners before the pods form, as they shoot seed a long way. Then mulch 5–8 cm (2–3 in) deep and plant dense ground cover. Repeat every couple of weeks for a season or two.
relations:
  controlled_by: [hand weeding, mulch]
