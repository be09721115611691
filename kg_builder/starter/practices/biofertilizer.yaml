name: biofertilizer
kind: input
category: fertilizer
aliases: [biofertiliser, bio fertilizer, Rhizobium, Azotobacter, Azospirillum, PSB, inoculant, जैव उर्वरक, rhizobium culture, jivanu khad, jeevanu khad, jaiv urvarak, azotobactor, azatobacter, azospirilum, rizobium]
facts:
  description:
    - A biofertiliser is a culture of living microbes that fix nitrogen or free nutrients in the soil.
    - Rhizobium bacteria form nodules on legume roots and fix nitrogen from the air. Each pulse needs its own strain.
    - Azotobacter is a free-living soil bacterium, sold as a biofertiliser, that fixes a modest amount of nitrogen.
    - Azospirillum is a nitrogen-fixing bacterium that lives on the roots of cereals and grasses and is sold as a biofertiliser.
    - "Jivanu khad (biofertiliser) is a culture of living microbes: Rhizobium for pulses, Azotobacter for wheat, mustard and cotton, Azospirillum for paddy and millets, and PSB for any crop. Coat it on seed with jaggery water, or mix about 2 kg per acre into compost. Expect to save some fertiliser, not all."
  uses:
    - Biofertilisers can replace a part of a crop's nitrogen and phosphorus fertiliser, though results vary.
    - "Match the biofertiliser to the crop: Rhizobium for pulses, soybean and groundnut; Azotobacter for wheat, mustard and cotton; Azospirillum for paddy, maize, millets and sugarcane; and phosphate-solubilising bacteria (PSB) for all. Together they can save about a fifth of the nitrogen and phosphorus."
    - To coat seed with a biofertiliser, stir the culture into cooled jaggery water, mix it with the seed until evenly covered, dry in shade and sow the same day. Apply it after any fungicide, check the expiry date and keep the packet out of the sun.
    - "Coat pulse seed with the Rhizobium culture made for that crop just before sowing, above all on land that has not grown it lately. Dig up a plant at five weeks: plenty of nodules that are pink inside show that it is working."
    - Use Azotobacter on the seed or with compost for wheat, barley, mustard, cotton and vegetables. The bacteria work best in moist, neutral soil with plenty of organic matter.
    - Use Azospirillum for paddy, maize, sorghum, millets and sugarcane, as a seed coat, a seedling root dip or mixed with compost at planting.
    - Yes, Azotobacter can be mixed with Trichoderma, on the seed or in moist compost; so can Rhizobium, Azospirillum and PSB. Mix just before use, keep them out of the sun and do not add chemical fungicide or fertiliser to the same mix.
  varieties: Use the matching Rhizobium for each legume, Azotobacter or Azospirillum for cereals, and phosphate-solubilising bacteria for any crop.
  fertilizer:
    - Coat about 10 kg of seed with 200–250 g of biofertiliser in a cool sugar or jaggery solution, dry it in shade and sow the same day.
    - For soil, mix about 4–5 kg of biofertiliser per hectare with damp compost and spread it at planting.
    - Do not mix biofertilisers directly with pesticides or chemical fertilisers.
    - To apply biofertiliser to the soil, mix about 2 kg of each culture into 50–100 kg of moist compost per acre, keep it shaded overnight and spread it on damp soil at sowing. Do not mix it directly with chemical fertiliser.
  storage:
    - Keep biofertiliser cool and out of the sun, and use it before its expiry date.
    - Store biofertiliser packets in a cool, shaded place away from pesticides, and use them before the expiry date. Powders keep about six months and liquids a year or more.
