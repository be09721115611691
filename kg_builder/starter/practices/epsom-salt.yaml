name: epsom salt
kind: input
category: fertilizer
aliases: [magnesium sulphate, magnesium sulfate, mgso4]
facts:
  description: Epsom salt is magnesium sulphate, with about 10% magnesium and 13% sulphur.
  uses:
    - Epsom salt helps only plants that lack magnesium, shown by older leaves yellowing between the veins.
    - "Epsom salt helps garden plants only where they are short of magnesium, shown by yellowing between the veins of older leaves. Otherwise skip it: it is not a general fertiliser, does not deter pests, and can make blossom end rot worse."
  fertilizer:
    - For magnesium deficiency, spray 10–20 g of Epsom salt per litre on a dull day, or spread about 30 g per m².
    - Epsom salt is not a complete feed, and routine use adds needless salt to soil.
    - The usual quantity of magnesium sulphate (MgSO4) for field crops is 1 kg in 100 litres of water per acre as a leaf spray, repeated after 15 days, or 10–25 kg per acre on the soil. Use it where older leaves turn yellow or red between the veins.
  control: Epsom salt does not cure blossom end rot and can make it worse.
  ph: Epsom salt does not change soil pH.
relations:
  is_a: [fertilizer]
