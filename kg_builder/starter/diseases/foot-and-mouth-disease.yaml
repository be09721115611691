name: foot-and-mouth disease
kind: disease
category: virus
aliases: [FMD, foot and mouth, khurpaka, muhpaka, khurpaka muhpaka, खुरपका मुंहपका, fiebre aftosa, 口蹄疫, hoof and mouth disease]
hosts: [cattle, buffalo, pig, sheep, goat, yak, mithun]
facts:
  description: Foot-and-mouth disease is a highly contagious viral disease of cloven-hoofed animals.
  symptoms:
    - Blisters and raw sores appear both in the mouth and between the hooves, and sometimes on the teats.
    - The animal drools in long strings, smacks its lips and goes suddenly lame.
    - The animal has a high fever, stops eating and gives much less milk, and young animals may die suddenly.
  cause: Foot-and-mouth disease is caused by a virus that spreads by contact, on the wind, and on boots, vehicles, milk and meat scraps.
  prevention: Vaccinate against foot-and-mouth disease under the official programme where there is one, quarantine new animals and never feed meat scraps to pigs.
  treatment:
    - Foot-and-mouth disease is notifiable and has no cure, so call a vet at once and stop all movement of animals.
    - To treat foot-and-mouth lesions, call a vet at once, then rinse the mouth daily with a mild antiseptic such as weak potassium permanganate and smear on boroglycerine or honey. Wash the feet, apply antiseptic and fly repellent, and keep the animal on dry ground with soft gruel. Sores heal in about two weeks.
  toxicity: Foot-and-mouth disease infects cattle, buffaloes, pigs, sheep, goats and deer, but not horses, donkeys or poultry. Human infection is extremely rare and mild, and children's hand, foot and mouth disease is unrelated. Boil milk from an affected herd.
relations:
  caused_by: [Foot-and-mouth disease virus]
  controlled_by: [vaccination, biosecurity]
