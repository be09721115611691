name: pheasant
kind: livestock
category: poultry
scientific_name: Phasianus colchicus
aliases: [ring-necked pheasant]
facts:
  description: The common pheasant is a long-tailed game bird from Asia.
  uses: Pheasants are reared for meat and for release.
  feed: Give pheasant chicks a game bird starter of about 28% protein.
  housing:
    - Pheasants need roomy, netted pens with cover, as they fly well and peck each other when crowded.
    - To raise pheasants, brood chicks at about 35 °C on a 28% protein game starter, then move them at 6–8 weeks to a large, soft-netted pen with plenty of cover. They stay wild and peck each other if crowded. Keep them apart from chickens, and check whether you need a game licence.
  incubation: 23–26 days
  family: Phasianidae
  origin: The common pheasant comes from Asia.
  varieties: Kept pheasants include the ring-necked, golden, silver and Reeves's.
  egg_yield: 40–60 in the spring laying season when penned
  breeding_age: 8–12 months
  weight: 0.9–1.5 kg
  longevity: 5–10 years in captivity, but seldom more than 2 in the wild
  toxicity: Keep pheasants away from mouldy feed, treated seed, rat bait, lead and avocado, all of which can poison birds.
relations:
  is_a: [poultry]
