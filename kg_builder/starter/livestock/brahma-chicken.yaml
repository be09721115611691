name: Brahma chicken
kind: livestock
category: poultry
facts:
  description: The Brahma is a very large, gentle, cold-hardy chicken with feathered feet and a pea comb. Hens weigh about 4 kg, start laying at 6–8 months and give about 150 brown eggs a year. Keep their run dry.
relations:
  is_a: [chicken]
