name: biofertilizer
kind: input
category: fertilizer
aliases: [biofertiliser, bio fertilizer, Rhizobium, Azotobacter, Azospirillum, PSB, inoculant, जैव उर्वरक]
facts:
  description: A biofertiliser is a culture of living microbes that fix nitrogen or free nutrients in the soil.
  uses: Biofertilisers can replace a part of a crop's nitrogen and phosphorus fertiliser, though results vary.
  varieties: Use the matching Rhizobium for each legume, Azotobacter or Azospirillum for cereals, and phosphate-solubilising bacteria for any crop.
  fertilizer:
    - Coat about 10 kg of seed with 200–250 g of biofertiliser in a cool sugar or jaggery solution, dry it in shade and sow the same day.
    - For soil, mix about 4–5 kg of biofertiliser per hectare with damp compost and spread it at planting.
    - Do not mix biofertilisers directly with pesticides or chemical fertilisers.
  storage: Keep biofertiliser cool and out of the sun, and use it before its expiry date.
