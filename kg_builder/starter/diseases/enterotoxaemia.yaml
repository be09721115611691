name: enterotoxaemia
kind: disease
category: bacterium
aliases: [enterotoxemia, pulpy kidney, overeating disease]
hosts: [sheep, goat]
facts:
  description: Enterotoxaemia is a sudden poisoning by gut bacteria that kills the best-fed lambs and kids.
  symptoms:
    - A thriving young animal dies suddenly after a change to rich feed.
    - The animal may stagger, then lie paddling with its head thrown back.
    - Goats often have belly pain and watery or bloody diarrhoea.
    - The fattest lambs or kids are found dead, or scream, grind their teeth and convulse, after grain or lush grass.
  cause: Enterotoxaemia comes when Clostridium perfringens multiplies in the gut after a glut of grain, milk or lush grass.
  prevention: Vaccinate mothers against enterotoxaemia about a month before birth and the young twice, and change feed slowly.
  treatment: Call a vet at once for enterotoxaemia and take the flock off rich feed; sick animals can seldom be saved.
  toxicity: Enterotoxaemia is not contagious, to people or between animals. It comes from bacteria already in the gut of sheep, goats and calves, which multiply after rich feed.
relations:
  caused_by: [Clostridium perfringens]
  controlled_by: [vaccination]
