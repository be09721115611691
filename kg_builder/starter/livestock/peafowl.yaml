name: peafowl
kind: livestock
category: poultry
scientific_name: Pavo cristatus
aliases: [peacock, peahen]
facts:
  description: "Peafowl are large ornamental pheasants: the male is a peacock, the female a peahen and the young a peachick. They live about 20 years, call loudly, roam and roost high. Feed game bird pellets, and pen new birds for two months. In India they are protected and may not be kept."
  incubation: about 28 days
