name: string of hearts
kind: plant
category: houseplant
scientific_name: Ceropegia woodii
aliases: [rosary vine]
facts:
  description: String of hearts, or rosary vine, likes bright light, gritty mix and drying out between waterings. Repot only every two or three years, when crowded. Round beads on the stems are normal tubers that can be planted, and the little tubes are flowers.
