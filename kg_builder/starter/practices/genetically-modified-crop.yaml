name: genetically modified crop
kind: practice
category: growing system
aliases: [GMO, GM crop, transgenic crop, genetically modified]
facts:
  description: A genetically modified (GM) crop has genes added in a laboratory, mostly for insect resistance or herbicide tolerance. The main ones are soybean, maize, cotton and canola, grown most in the United States, Brazil and Argentina. Approved ones are judged as safe to eat as other crops; organic rules forbid them.
