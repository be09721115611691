name: White Fulani
kind: livestock
category: ruminant
aliases: [Bunaji]
facts:
  description: The White Fulani or Bunaji is a white, lyre-horned zebu and the commonest breed in Nigeria, herded for milk, beef and draught.
relations:
  is_a: [cattle]
