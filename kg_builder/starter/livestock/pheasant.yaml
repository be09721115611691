name: pheasant
kind: livestock
category: poultry
scientific_name: Phasianus colchicus
aliases: [ring-necked pheasant]
facts:
  description: The common pheasant is a long-tailed game bird from Asia.
  uses: Pheasants are reared for meat and for release.
  feed: Give pheasant chicks a game bird starter of about 28% protein.
  housing: Pheasants need roomy, netted pens with cover, as they fly well and peck each other when crowded.
  incubation: 23–26 days
relations:
  is_a: [poultry]
