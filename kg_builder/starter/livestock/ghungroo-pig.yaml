name: Ghungroo pig
kind: livestock
category: pig
facts:
  description: The Ghungroo is a docile black pig from north Bengal that bears large litters and does well on simple feeding.
relations:
  is_a: [pig]
