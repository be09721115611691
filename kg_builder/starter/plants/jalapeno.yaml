name: jalapeno
kind: crop
category: vegetable
aliases: [jalapeño, jalapeno pepper, jalapeño pepper]
facts:
  description: Jalapeno is a thick-walled, medium-hot chilli of about 2,500–8,000 Scoville units.
  time_to_harvest: 65–85 days from transplanting
  height: 0.6–0.9 m
  plant_spacing: 35–45 cm
  origin: Jalapenos come from Mexico and are named after the city of Xalapa.
  uses: Jalapenos are eaten fresh or pickled, or smoked to make chipotles.
  varieties: Well-known jalapenos include Early Jalapeno, Mucho Nacho and the mild TAM.
  harvest: Pick jalapenos when firm, dark green and 6–9 cm long, or let them turn red; fine corky lines are normal.
  storage: Jalapenos keep one to two weeks in a fridge, and pickle or freeze better than they dry.
  toxicity: Jalapeno fruit is edible, but it burns the eyes and skin, and the fruit and leaves upset the stomachs of dogs and cats.
relations:
  is_a: [chili pepper]
