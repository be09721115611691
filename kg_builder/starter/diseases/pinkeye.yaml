name: pinkeye
kind: disease
category: bacterium
aliases: [infectious bovine keratoconjunctivitis, New Forest eye]
hosts: [cattle]
facts:
  description: Pinkeye is a painful, contagious eye infection, commonest in young cattle in summer.
  symptoms: An eye streams and is held shut, and a white spot or ulcer clouds its centre.
  cause: Pinkeye is mainly caused by Moraxella bovis, spread by flies and helped by dust and grass seeds.
  prevention: Control flies, cut seeding grass and give shade.
  treatment: Separate an animal with pinkeye into shade and have a vet treat it early, before it goes blind.
relations:
  caused_by: [Moraxella bovis]
