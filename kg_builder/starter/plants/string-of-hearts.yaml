name: string of hearts
kind: plant
category: houseplant
scientific_name: Ceropegia woodii
aliases: [rosary vine]
facts:
  description: String of hearts, or rosary vine, likes bright light, gritty mix and drying out between waterings. Repot only every two or three years, when crowded. Round beads on the stems are normal tubers that can be planted, and the little tubes are flowers.
  symptoms: Yellow, mushy leaves on string of hearts mean overwatering, thin curled ones thirst, and wide gaps too little light. The bead-like lumps on the strands are normal tubers.
  propagation: To propagate or thicken string of hearts, coil strands on top of the mix and pin the nodes or tubers down, or root cuttings in water. Rooting takes 2–6 weeks.
