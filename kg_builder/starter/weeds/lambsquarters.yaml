name: lambsquarters
kind: weed
category: broadleaf weed
scientific_name: Chenopodium album
aliases: [lamb's quarters, fat hen, bathua, bathu, white goosefoot, बथुआ, bathua weed]
hosts: [wheat, chickpea, mustard, potato, maize, soybean, sugar beet, onion]
facts:
  description: Lambsquarters, or bathua, is a fast annual weed of fertile soil.
  symptoms:
    - Young leaves have a white, mealy coating.
    - Leaves are diamond-shaped and toothed, on upright, often red-streaked stems.
    - Tiny grey-green flowers form dense clusters.
  prevention: Hoe off a flush of seedlings before sowing and never let plants seed.
  treatment:
    - Hoe or pull it young; in wheat, treat about 30–35 days after sowing with a locally approved broadleaf herbicide, following its label.
    - To control bathua (bathu) in wheat, spray metsulfuron (Algrip), carfentrazone or 2,4-D at 30–35 days after sowing, when the weed is small and the soil moist, following the label. These sprays kill mustard and gram, so hoe or hand-pull in a mixed crop. Do not eat sprayed bathua.
  uses: Young bathua leaves from unsprayed ground are cooked like spinach.
  toxicity: Young lambsquarters leaves are eaten cooked, but the plant holds oxalate and nitrate that can poison livestock in quantity.
relations:
  controlled_by: [hand weeding, mulch]
