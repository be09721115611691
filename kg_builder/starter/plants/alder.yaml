name: alder
kind: plant
category: tree
scientific_name: Alnus
facts:
  description: Alders are fast-growing waterside trees with catkins and small woody cones. Bacteria in their roots fix nitrogen, so they thrive on poor, wet ground.
  uses: Alder is used to hold river banks, as a windbreak and nurse tree, and for smoking fish, charcoal and furniture. The wood lasts well under water but rots quickly in soil.
  planting_method: To grow alder, plant young bare-root trees in winter in sun and moist or wet soil. Alders need no fertiliser, grow 60 cm or more a year, and regrow well when coppiced.
