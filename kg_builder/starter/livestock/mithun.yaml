name: mithun
kind: livestock
category: ruminant
scientific_name: Bos frontalis
aliases: [gayal]
facts:
  description: The mithun is a large, semi-domesticated bovine of the forested hills of north-east India and its neighbours.
  family: Bovidae
  uses: Mithun are kept mainly for meat and for ceremonies.
  feed: Mithun browse freely on forest leaves, shrubs and grasses, and need regular salt and minerals.
  gestation: 270–300 days
  litter_size: 1 calf
  diseases:
    - Foot-and-mouth disease is the most serious disease of mithun.
    - Foot-and-mouth disease is notifiable, so call a vet at once if a mithun drools, goes lame or has blisters.
  origin:
    - Mithun come from the hills of north-east India, Myanmar, Bhutan and Yunnan, and descend from the wild gaur.
    - Most mithun are kept in north-east India, above all in Arunachal Pradesh.
  varieties: Indian mithun strains are named after Arunachal, Nagaland, Manipur and Mizoram.
  water: Mithun need free access to streams or troughs of clean water.
  housing:
    - Mithun usually range free in fenced forest, with a simple night shelter where they can be checked and given salt.
    - To keep mithun in a semi-intensive way, let them browse fenced forest by day and call them to a shed at night with salt. This lets you vaccinate, spot heats and wounds, and guard calves from wild dogs and leopards.
  temperature: Mithun prefer cool, shady hill forest and suffer in strong sun and heat.
  reproduction: Mithun breed all year and usually have one calf every 12–15 months.
  weight: 350–600 kg
  heat_cycle: 19–24 days
  milk_yield: 1–1.5 L of very rich milk
  pests:
    - The main parasites of mithun are ticks, leeches and gut worms.
    - For a maggot wound in a mithun, restrain it, clip round the wound, pick out the maggots, flush with saline and apply a maggot-killing wound spray, following the label. Dress it daily with fly repellent. A vet can give ivermectin, and antibiotics for deep wounds.
  prevention: Vaccinate mithun against foot-and-mouth disease every six months from about four months old, and against haemorrhagic septicaemia and black quarter once a year before the monsoon. Call them in with salt, and deworm at the same time.
  symptoms:
    - A mithun with mouth wounds, dripping saliva and sores on the hooves very likely has foot-and-mouth disease. Call a vet at once and pen it away from other stock. Give soft feed and water, wash the sores with a mild antiseptic and keep flies off the feet.
    - A mithun with diarrhoea or weight loss most often has worms or fluke, and calves may have coccidiosis. Pen it, give water with rehydration salts and have a vet test the dung.
