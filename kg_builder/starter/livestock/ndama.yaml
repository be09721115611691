name: N'Dama
kind: livestock
category: ruminant
facts:
  description: The N'Dama is a small, humpless West African breed that tolerates trypanosomiasis, and so is kept for beef and draught in tsetse country.
relations:
  is_a: [cattle]
