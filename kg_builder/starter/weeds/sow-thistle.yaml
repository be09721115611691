name: sow thistle
kind: weed
category: broadleaf weed
scientific_name: Sonchus
hosts: [wheat, lettuce, onion]
facts:
  description: Sow thistles are annual or perennial weeds with wind-blown seed.
  symptoms: Hollow stems with milky sap carry softly prickly, clasping leaves and small, yellow, dandelion-like flowers.
  treatment: Hoe or pull sow thistle before it flowers, and dig out the creeping roots of the perennial kind.
  toxicity: Sow thistle is not generally poisonous, but on rich soil it can gather enough nitrate to harm cattle and sheep.
relations:
  controlled_by: [hand weeding, mulch]
