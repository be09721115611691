name: Ongole
kind: livestock
category: ruminant
aliases: [Nellore cattle, Nelore]
facts:
  description: The Ongole is a big white zebu from Andhra Pradesh, bred for draught and very tolerant of heat. Its descendant, the Nelore, is Brazil's main beef breed.
relations:
  is_a: [cattle]
