name: Ameraucana
kind: livestock
category: poultry
facts:
  description: The Ameraucana is a cold-hardy, bearded chicken with a pea comb.
  origin: The Ameraucana was bred in the United States from Chilean blue-egg chickens.
  uses: Ameraucanas are kept for their blue eggs.
  egg_yield: 150–200
  weight: 2.3–3 kg
relations:
  is_a: [chicken]
