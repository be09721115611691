name: fruit-piercing moth
kind: pest
category: insect
scientific_name: Eudocima
aliases: [fruit sucking moth]
hosts: [orange, mandarin, pomegranate, guava]
facts:
  description: Fruit-piercing moths are large night-flying moths that suck juice from ripening fruit, mainly late in the monsoon.
  symptoms: Fruit pierced by these moths has a pinhole that oozes juice, then rots and falls.
  treatment: To control fruit-sucking moth, net or bag ripening fruit, catch moths by torchlight after dusk and destroy fallen fruit. Clear Tinospora vines, on which they breed. Insecticide sprays do little.
