name: pomegranate butterfly
kind: pest
category: insect
scientific_name: Deudorix isocrates
synonyms: [Virachola isocrates]
aliases: [anar butterfly, pomegranate fruit borer, fruit borer]
hosts: [pomegranate, guava, amla]
facts:
  description: The pomegranate butterfly lays eggs on flowers and young fruit, and its caterpillar eats the seeds.
  symptoms:
    - Fruit has a round hole with foul-smelling droppings.
    - A stout, dark brown caterpillar feeds inside.
    - Fruit rots and drops.
    - Pomegranates are bored and their seeds eaten, with dark, wet frass hanging from the hole.
  prevention: Bag the fruit soon after it sets.
  treatment:
    - Destroy bored fruit, and at fruit set treat with a locally approved Bacillus thuringiensis spray, following its label.
    - To control fruit borer (anar butterfly) in pomegranate, destroy holed fruit and bag the rest when young. Spray neem from flowering, or spinosad or cyantraniliprole at fruit set, following the label.
  cause: Pomegranate butterfly lays on flowers and young fruit, and is worst in the rainy season where bored fruit is left about.
relations:
  is_a: [caterpillar]
  controlled_by: [sanitation, Bacillus thuringiensis]
