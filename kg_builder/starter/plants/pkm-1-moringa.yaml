name: pkm 1 moringa
kind: crop
category: vegetable
aliases: [pkm 1 drumstick]
facts:
  description: {text: PKM 1 is an annual drumstick raised from seed at about 2.5 × 2.5 m. Pinch it at about 75 cm tall; it begins to bear at six to eight months and gives around 200 pods a tree., conditions: [South Asia]}
relations:
  is_a: [moringa]
