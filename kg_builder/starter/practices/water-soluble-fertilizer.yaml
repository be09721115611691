name: water-soluble fertilizer
kind: input
category: fertilizer
aliases: [foliar fertilizer, "0:52:34", "0:0:50", "12:61:0", NPK spray]
facts:
  description: Water-soluble fertilisers dissolve fully, for leaf spraying or drip. Leaf sprays act quickly but supply little, so they add to soil fertiliser and do not replace it.
  fertilizer:
    - NPK 19:19:19 is a balanced leaf feed for the growing stage of any crop. Dissolve 0.5–1 kg in 100 litres of water (5–10 g per litre), spray in the morning or evening and repeat after 15 days if needed.
    - NPK 0:52:34 (monopotassium phosphate) supplies phosphorus and potash without nitrogen, for flowering and early grain, pod or boll setting. Spray 0.5–1 kg in 100 litres of water. Do not mix it with calcium, zinc or magnesium fertilisers.
    - NPK 0:0:50 (sulphate of potash) is sprayed during grain or fruit filling for size and shine, at about 1 kg in 100 litres of water. NPK 12:61:0 (monoammonium phosphate) is used early, for roots and branching, at 0.5–1 kg in 100 litres.
    - For a 1% foliar spray, dissolve 10 g of fertiliser in each litre of water, which is 150 g in a 15-litre tank or 1 kg in 100 litres. An acre of grown field crop takes about 150–200 litres.
