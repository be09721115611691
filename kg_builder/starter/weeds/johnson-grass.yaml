name: johnson grass
kind: weed
category: grass weed
scientific_name: Sorghum halepense
aliases: [johnsongrass, baru]
hosts: [maize, cotton, soybean, sugarcane, sorghum]
facts:
  description: Johnson grass is a tall perennial weed that spreads by seed and thick rhizomes.
  symptoms:
    - Clumps up to 2.5 m tall have broad leaves with a white midrib.
    - Seed heads are large, open and purplish.
    - Rhizomes are thick and scaly.
  prevention: Use clean seed and hay, and clean machinery between fields.
  treatment:
    - Cut it repeatedly, expose the rhizomes to dry out or treat regrowth with a locally approved herbicide, following its label.
    - To control baru (Johnson grass) in cropland, plough in summer to dry the rhizomes, treat regrowth in the fallow with glyphosate, and use quizalofop in cotton or pulses, following the label. Do not feed its young shoots to cattle.
  toxicity: Young, wilted or frosted Johnson grass can poison cattle, sheep, goats and horses with cyanide or nitrate.
relations:
  controlled_by: [tillage, crop rotation]
