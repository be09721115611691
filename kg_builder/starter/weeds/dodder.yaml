name: dodder
kind: weed
category: parasitic weed
scientific_name: Cuscuta
aliases: [amarbel, amar bel, cuscuta, अमरबेल]
hosts: [alfalfa, berseem, tomato, onion, chickpea, cranberry, citrus]
facts:
  description: Dodder is a leafless parasitic vine that feeds on other plants.
  symptoms:
    - Tangles of yellow or orange threads like spaghetti wrap around the stems.
    - The plant has no leaves and no roots in the ground.
    - Host plants weaken and yellow.
  prevention: Sow dodder-free seed and rotate with cereals.
  treatment:
    - Cut off host stems below the dodder and destroy them before it seeds.
    - To control dodder (amarbel) in berseem, lentil, urad or niger, sow sieved, clean seed and apply pendimethalin at sowing in the pulses, following the label. Pull and burn infested patches before they flower, and rotate with cereals.
  toxicity: Fodder heavily infested with dodder can upset the gut of horses and cattle.
relations:
  controlled_by: [crop rotation, hand weeding, sanitation]
