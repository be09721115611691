name: ostrich
kind: livestock
category: poultry
scientific_name: Struthio camelus
facts:
  description:
    - The ostrich is the largest bird, farmed for meat, leather and feathers, above all in South Africa. Its eggs weigh about 1.5 kg and hatch in 42 days. It needs large, dry paddocks, and breeding males can kick fatally.
    - An ostrich egg weighs about 1.4 kg, as much as two dozen hens' eggs, and hatches in 42 days. Ostriches cannot fly but run at up to 70 km/h, and do not bury their heads in sand.
    - An ostrich cannot fly but runs at up to 70 km/h (43 mph) on two-toed feet, and defends itself by kicking. Ostriches do not bury their heads in the sand.
  incubation: about 42 days
  feed: Ostriches eat mainly grasses, leaves, seeds and succulents, with some insects and lizards, and swallow stones to grind their food. On farms they eat lucerne and grain.
  origin: The habitat of wild ostriches is the savanna and semi-desert of Africa.
