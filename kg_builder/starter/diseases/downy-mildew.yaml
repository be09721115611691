name: downy mildew
kind: disease
category: oomycete
aliases: [mildew, downy, mildiu, 霜霉病]
hosts: [cucurbit, {text: grape, credit: Plant Stress Ontology}, onion, lettuce, spinach, basil, brassica, mustard, pea, {text: soybean, credit: Plant Stress Ontology}, sunflower, impatiens, rose, hop, allium, arugula, butterfly bush, chard, columbine, fenugreek, mesclun, poppy, quinoa, sweet alyssum, toria, pansy, snapdragon, radish, rapeseed, beet, alfalfa]
facts:
  description: Downy mildew is a group of diseases that blight leaves in damp weather, each kind keeping to related plants.
  symptoms:
    - Yellow patches, often angular and bounded by veins, show on top of the leaves, with grey, purple or white fuzz underneath.
    - The patches turn brown and the leaves shrivel and die.
    - On grape the spots look oily and young bunches wither.
    - Lesions begin pale green or water-soaked on older leaves, and the downy spore growth is clearest on damp mornings.
    - Cucurbit leaves die and curl inwards while the leaf stalks stay green.
    - Brassica seedlings get black speckling, and heads may be streaked grey or black inside.
  cause: Downy mildew is caused by water moulds whose wind-borne spores infect leaves that stay wet for several hours.
  prevention: Grow resistant varieties, space plants widely, water at the base in the morning and clear debris.
  treatment:
    - Remove infected leaves or plants and protect the rest early with a locally approved fungicide, following its label.
    - For downy mildew in gourds, cucumber and melon fields, remove leaves with angular yellow patches and avoid evening or overhead watering. Spray cymoxanil-mancozeb, metalaxyl-mancozeb or dimethomorph under the leaves, alternating with mancozeb, following the label.
    - For downy mildew in a vineyard, keep the canopy open and remove shoots near the ground. Protect new growth with Bordeaux mixture or mancozeb, and use dimethomorph or cymoxanil-mancozeb in wet spells, following the label.
    - There is no good home remedy for downy mildew; milk and baking soda do little. Remove infected leaves or plants, space the rest and water at the base in the morning. Copper gives some protection to healthy leaves, following the label.
  life_cycle:
    - The pathogen overwinters in debris and soil as resting spores, or on living plants.
    - Spores splash or blow onto wet leaves.
    - The spores germinate, and the pathogen grows inside the leaf.
    - New spores form under the leaves on humid nights, 4–10 days later.
relations:
  caused_by: [{text: Plasmopara viticola, credit: Plant Stress Ontology}, Pseudoperonospora cubensis, Peronospora, Bremia lactucae]
  controlled_by: [resistant varieties, drip irrigation, sanitation, crop rotation, copper fungicide]
