name: Wyandotte
kind: livestock
category: poultry
facts:
  description:
    - The Wyandotte is a round, cold-hardy chicken with a rose comb and often laced feathers.
    - Wyandottes have a flat rose comb and dense feathers, so they stand hard winters well. They are calm but assertive, and start laying brown eggs at about 22–26 weeks.
  origin: The Wyandotte comes from the United States.
  uses: Wyandottes are kept for brown eggs, meat and showing.
  egg_yield: 180–220
  weight: 2.7–3.9 kg
relations:
  is_a: [chicken]
