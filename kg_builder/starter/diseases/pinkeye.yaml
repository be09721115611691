name: pinkeye
kind: disease
category: bacterium
aliases: [infectious bovine keratoconjunctivitis, New Forest eye]
hosts: [cattle, sheep, goat]
facts:
  description: Pinkeye is a painful, contagious eye infection, commonest in young cattle in summer.
  symptoms:
    - An eye streams and is held shut, and a white spot or ulcer clouds its centre.
    - One or both eyes are red, swollen, watery and cloudy, and the animal squints in bright light.
  cause:
    - Pinkeye is mainly caused by Moraxella bovis, spread by flies and helped by dust and grass seeds.
    - In sheep and goats, pinkeye is mainly caused by Mycoplasma conjunctivae and Chlamydia, spread by close contact and flies.
  prevention: Control flies, cut seeding grass and give shade.
  treatment: Separate an animal with pinkeye into shade and have a vet treat it early, before it goes blind.
  toxicity: Cattle pinkeye spreads among cattle by flies and contact but does not infect people. Sheep and goats have their own forms, so wear gloves when treating them.
relations:
  caused_by: [Moraxella bovis]
