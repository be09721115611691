name: Welsummer
kind: livestock
category: poultry
facts:
  description: The Welsummer is a calm, partridge-coloured Dutch chicken that forages well and lays about 160–200 dark brown, often speckled eggs a year.
relations:
  is_a: [chicken]
