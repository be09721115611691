name: flea
kind: pest
category: insect
scientific_name: Ctenocephalides felis
facts:
  description: Fleas in a yard breed in shady, moist soil where pets, stray cats or wildlife rest, and do not survive in open, sunny lawn.
  symptoms: Fleas cause itchy bites round the ankles, and scratching and black specks in pets' coats.
  control: To clear fleas, treat every pet with a product from the vet, wash bedding and vacuum often. Outdoors, rake out shady resting places and block wildlife from under decks. Never use dog products on cats.
