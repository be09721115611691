name: chickweed
kind: weed
category: broadleaf weed
scientific_name: Stellaria media
aliases: [common chickweed]
hosts: [lawn grass, wheat, lettuce, strawberry, spinach]
facts:
  description: Chickweed is a low annual that carpets moist soil in cool weather.
  symptoms:
    - Mats of weak stems carry small, pointed oval leaves and tiny, white, starry flowers.
    - A single line of hairs runs along each stem.
    - Roots are shallow.
  prevention: Mulch bare soil in autumn and keep lawns thick.
  treatment: Pull or hoe chickweed before it flowers and take it away, as it reroots in damp weather.
  toxicity: Common chickweed is eaten by people and poultry, but large amounts can upset livestock, and look-alike spurges with milky sap are poisonous.
relations:
  controlled_by: [hand weeding, mulch]
