name: purslane
kind: weed
category: broadleaf weed
scientific_name: Portulaca oleracea
aliases: [common purslane, kulfa, verdolaga]
hosts: [onion, tomato, carrot, lettuce, maize]
facts:
  description: Purslane is a fleshy summer annual that thrives in hot, bare soil.
  symptoms:
    - Smooth, reddish stems lie flat and carry thick, paddle-shaped leaves.
    - Flowers are small and yellow.
    - The sap is clear, unlike the milky sap of spurge.
  prevention: Cover bare soil with about 8 cm of mulch.
  treatment: Pull purslane young and carry it away, since stem pieces reroot and still ripen seed.
  toxicity: Purslane is eaten by people, but its oxalates are poisonous to dogs, cats and horses, and in quantity to sheep and goats.
  uses: Wild purslane is easy to cultivate for eating. Root stem pieces or sow its seed in a sunny pot of clean soil, and eat only the new growth if it came from a street. Make sure that it is not spurge, which has thin leaves and milky sap.
relations:
  controlled_by: [hand weeding, mulch, soil solarisation]
