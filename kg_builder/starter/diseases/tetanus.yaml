name: tetanus
kind: disease
category: bacterium
aliases: [lockjaw]
hosts: [horse, donkey, sheep, goat, cattle, pig, mule, buffalo]
facts:
  description: Tetanus is an often fatal stiffening of the muscles that follows a dirty wound, castration or tail docking.
  symptoms:
    - The animal stands stiffly with a locked jaw, pricked ears and raised tail, and goes into spasms at a noise.
    - One to three weeks after a wound or castration, an animal has rigid legs and cannot open its mouth.
  cause: Tetanus is caused by a toxin of the soil bacterium Clostridium tetani.
  prevention: Vaccinate against tetanus, and keep wounds and castration tools clean.
  treatment: For tetanus call a vet at once, and keep the animal somewhere dark and quiet.
  toxicity: "Tetanus is not contagious: animals and people each get it from soil or dung in a wound. Horses, sheep and goats are most susceptible. Anyone working with stock should keep their own vaccination up to date."
relations:
  caused_by: [Clostridium tetani]
  controlled_by: [vaccination]
