name: carbofuran
kind: input
category: treatment
aliases: [furadan]
facts:
  description: Carbofuran (Furadan), like phorate (Thimet), is an extremely toxic granular insecticide that is widely banned and kills birds, fish and livestock.
  uses: Do not use carbofuran or phorate granules. For borers in paddy, maize and sugarcane, use chlorantraniliprole, cartap or fipronil where the label lists the crop.
