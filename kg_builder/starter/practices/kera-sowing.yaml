name: kera sowing
kind: practice
category: planting
aliases: [kera method]
facts:
  description: In the kera method of sowing, a person walks behind the plough and drops seed by hand into the open furrow, which is then planked over. Seed lies shallower than with the pora tube, so the topsoil must be moist.
