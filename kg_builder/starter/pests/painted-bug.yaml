name: painted bug
kind: pest
category: insect
scientific_name: Bagrada hilaris
aliases: [bagrada bug, dholia, chitkabra keet]
hosts: [mustard, toria, cabbage, cauliflower, radish]
facts:
  description:
    - The painted bug is a small black bug with orange and white marks that sucks mustard seedlings and ripening pods in warm weather.
    - The painted bug is a small black and orange sap-sucking bug of mustard and cole crops.
  symptoms:
    - Painted bug leaves white blotches on mustard seedlings, which wilt and die; at harvest it shrivels the seed.
    - Painted bugs leave white blotches on leaves, and seedlings wilt and dry.
  treatment:
    - To control painted bug in mustard, avoid very early sowing, treat the seed with imidacloprid and irrigate at three to four weeks. Spray or dust malathion if seedlings are being killed, following the label. Thresh the harvest promptly.
    - To control painted bug in cabbage, cauliflower or radish, clear crop residues, irrigate young crops and spray neem. If seedlings are dying, use an insecticide labelled for that vegetable, following the label.
