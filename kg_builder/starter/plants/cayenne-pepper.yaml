name: cayenne pepper
kind: crop
category: spice
aliases: [cayenne, cayenne chilli]
facts:
  description: Cayenne is a long, thin, hot chilli of about 30,000–50,000 Scoville units.
  time_to_harvest: 70–85 days from transplanting
  height: 0.5–1 m
  uses: Cayenne peppers are dried for powder and flakes or made into hot sauce.
  varieties: Well-known cayennes include Long Slim, Ring of Fire and Golden Cayenne.
  harvest: Cut cayenne peppers when fully red and 10–15 cm long.
  toxicity: Cayenne pepper fruit is edible, but it burns the eyes and skin, and the fruit and leaves upset the stomachs of dogs and cats.
  origin: Cayenne pepper comes from tropical America.
relations:
  is_a: [chili pepper]
