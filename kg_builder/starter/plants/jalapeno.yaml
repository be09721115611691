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
  harvest:
    - Pick jalapenos when firm, dark green and 6–9 cm long, or let them turn red; fine corky lines are normal.
    - Pick jalapeños when 7–10 cm (3–4 in) long, firm and dark green, or leave them to turn red and sweeter. Fine tan lines on the skin, called corking, and black blushing are normal signs of maturity.
  storage: Jalapenos keep one to two weeks in a fridge, and pickle or freeze better than they dry.
  toxicity: Jalapeno fruit is edible, but it burns the eyes and skin, and the fruit and leaves upset the stomachs of dogs and cats.
  symptoms: Jalapeños that are not hot were usually picked young, grown cool with plenty of water and nitrogen, or are a mild variety. Let them mature until corked or red, in full sun, and keep the plant a little dry.
relations:
  is_a: [chili pepper]
