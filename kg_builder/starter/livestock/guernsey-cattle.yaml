name: Guernsey cattle
kind: livestock
category: ruminant
aliases: [Guernsey]
facts:
  description: The Guernsey is a gentle, medium-sized, fawn and white dairy breed that gives about 15–22 litres a day of rich, golden milk.
relations:
  is_a: [cattle]
