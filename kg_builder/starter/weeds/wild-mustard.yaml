name: wild mustard
kind: weed
category: broadleaf weed
scientific_name: Sinapis arvensis
synonyms: [Brassica kaber]
aliases: [charlock, mustard weed, jangli sarson, जंगली सरसों]
hosts: [wheat, barley, oat, rye, triticale, rapeseed]
facts:
  description: Wild mustard is a yellow-flowered annual weed of cereals and other cool-season crops whose seed lasts for decades in the soil.
  family: Brassicaceae
  origin: Wild mustard comes from Europe, North Africa and western Asia.
  height: 0.3–1 m
  lifespan: Wild mustard is an annual.
  symptoms:
    - Clusters of bright yellow, four-petalled flowers stand above the crop on bristly stems.
    - Lower leaves are rough and lobed, and the slim seed pods end in a beak.
    - Seedlings have broad, kidney-shaped seed leaves with a notch at the tip.
  cause: Wild mustard comes up from buried seed brought to the surface by tillage, and arrives in unclean crop seed.
  prevention: Sow clean seed into a stale seedbed, grow a dense crop and never let wild mustard set seed.
  treatment: Hoe or pull wild mustard before it flowers, or in cereals treat seedlings with a locally approved broadleaf herbicide, following its label.
  toxicity: Wild mustard seed and seeding plants irritate the gut and can poison cattle, sheep, pigs and horses that eat a lot.
relations:
  controlled_by: [crop rotation, hand weeding]
