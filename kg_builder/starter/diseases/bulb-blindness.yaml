name: bulb blindness
kind: disease
category: disorder
hosts: [daffodil, tulip, hyacinth, amaryllis]
facts:
  description: Blind bulbs have stored too little food to flower.
  symptoms: Bulbs send up plenty of healthy leaves but no flowers.
  treatment: Feed after leaves appear, let them die down naturally, and divide crowded clumps into a sunny place.
