name: domestic pigeon
kind: livestock
category: poultry
aliases: [squab, kabootar, pigeon loft]
facts:
  description:
    - Domestic pigeons are kept in pairs in a dry loft for meat, racing or show, and fed grain, peas and grit. The hen lays two eggs, which hatch in 17–18 days, and the young, called squabs, are ready at four weeks.
    - A baby pigeon is a squab. Pigeons pair for life and lay two eggs, which hatch in about 18 days. Both parents feed the young on crop milk, and they leave the nest at about a month.
  incubation: 17–19 days
