name: painted bug
kind: pest
category: insect
scientific_name: Bagrada hilaris
aliases: [bagrada bug, dholia, chitkabra keet]
hosts: [mustard, toria, cabbage]
facts:
  description: The painted bug is a small black bug with orange and white marks that sucks mustard seedlings and ripening pods in warm weather.
  symptoms: Painted bug leaves white blotches on mustard seedlings, which wilt and die; at harvest it shrivels the seed.
  treatment: To control painted bug in mustard, avoid very early sowing, treat the seed with imidacloprid and irrigate at three to four weeks. Spray or dust malathion if seedlings are being killed, following the label. Thresh the harvest promptly.
