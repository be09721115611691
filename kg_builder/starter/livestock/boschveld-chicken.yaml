name: Boschveld chicken
kind: livestock
category: poultry
facts:
  description: The Boschveld is a hardy free-range chicken from South Africa, bred from Venda, Matabele and Ovambo fowl. It forages well, stands heat and is kept for both eggs and meat.
relations:
  is_a: [chicken]
