name: Trichoderma
kind: input
category: beneficial
scientific_name: Trichoderma
aliases: [Trichoderma viride, Trichoderma harzianum, ट्राइकोडर्मा, tricoderma, trycoderma, trichodarma, tricodarma]
facts:
  description: Trichoderma is a helpful soil fungus that colonises roots and attacks disease fungi.
  uses:
    - Trichoderma helps to prevent damping off, root rot, collar rot and fusarium wilt.
    - Trichoderma is a friendly fungus that protects field crops such as wheat, paddy, gram and cotton from root rot, wilt and other soil diseases. Coat the seed with it, or mix it into moist manure, keep that shaded for a week or two and spread it before sowing, following the label. Keep it apart from chemical fungicides.
    - In vegetables, ginger and orchards, use Trichoderma to prevent damping off, wilt and root rot. Coat seed or dip seedlings in it, or mix it into moist manure, keep that shaded for a week or two and spread it at planting, following the label. Do not combine it with chemical fungicides.
    - Do not mix Trichoderma with carbendazim, propiconazole or similar fungicides, which kill it. Use one or the other on seed, and leave a week or more between them in the soil. Trichoderma mixes well with manure, neem cake and biofertilisers.
  control:
    - Apply a Trichoderma product approved locally to seed, seedling roots or soil before disease appears, following its label.
    - Do not mix Trichoderma with chemical fungicides.
  soil: For soil use, mix Trichoderma into damp, rotted manure, keep it shaded for 1–2 weeks and spread it on moist ground.
  storage: Keep Trichoderma cool and use it before its expiry date.
  toxicity: Keep Trichoderma away from mushroom beds, where it causes green mould.
