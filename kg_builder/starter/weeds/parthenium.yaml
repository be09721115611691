name: parthenium
kind: weed
category: broadleaf weed
scientific_name: Parthenium hysterophorus
aliases: [congress grass, carrot grass, gajar ghas, gajar ghaas, famine weed, गाजर घास]
hosts: [sorghum, maize, cotton, sugarcane, coconut, peanut]
facts:
  description: Parthenium, or congress grass, is an invasive annual of fields, pasture and roadsides.
  symptoms:
    - Pale green, deeply cut leaves look like carrot tops.
    - Many small, white, five-cornered flower heads top the branches.
    - The plant forms dense stands 1–1.5 m tall.
  prevention: Keep the ground covered with competing plants and remove parthenium before it flowers.
  treatment:
    - Uproot parthenium from moist soil before flowering, wearing gloves and a mask, or treat young plants with a locally approved herbicide, following its label.
    - To clear congress grass (gajar ghas) from bunds and fallows, uproot it with gloves before it flowers, when the soil is wet. On uncropped land, spray young plants with metribuzin, 2,4-D or glyphosate, following the label. The Mexican beetle Zygogramma strips it in the rains.
    - To control congress grass in orchards and on bunds, uproot it before flowering while the soil is moist, wearing gloves. On uncropped land spray young plants with glyphosate or metribuzin, following the label. Zygogramma beetles and a cover of Cassia or marigold keep it down.
  toxicity: Parthenium causes dermatitis and breathing allergies in people, and harms livestock that graze it.
relations:
  controlled_by: [hand weeding, cover crop]
