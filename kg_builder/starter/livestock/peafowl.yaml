name: peafowl
kind: livestock
category: poultry
scientific_name: Pavo cristatus
aliases: [peacock, peahen]
facts:
  description:
    - "Peafowl are large ornamental pheasants: the male is a peacock, the female a peahen and the young a peachick. They live about 20 years, call loudly, roam and roost high. Feed game bird pellets, and pen new birds for two months. In India they are protected and may not be kept."
    - A male peafowl is a peacock, a female a peahen and the young peachicks. The male grows his full train by three years old and sheds it every year after breeding.
  incubation: about 28 days
  housing: Pen new peafowl for two or three months before letting them range, or they will leave. Peafowl roost high, eat flowers and scream loudly in the breeding season, so they do not suit places with close neighbours.
