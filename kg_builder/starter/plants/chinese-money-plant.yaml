name: chinese money plant
kind: plant
category: houseplant
scientific_name: Pilea peperomioides
aliases: [pilea]
facts:
  description: Chinese money plant has round leaves and likes bright, indirect light, with water when the top half of the soil is dry.
  symptoms: A Chinese money plant with yellow, drooping or dropping leaves is usually overwatered, though losing a few low ones is normal. Curling suggests too little light, brown patches sun or cold, and white grains underneath are harmless minerals.
  propagation: Cut Chinese money plant pups off just below the soil when 5–8 cm tall, and root them in water or moist mix. A tall, bare plant can be beheaded and the top rerooted.
