name: fodder crops
kind: practice
category: growing system
aliases: [green fodder, hara chara, fodder cultivation, chara]
facts:
  description: Fodder crops are grown to be cut and fed green or stored as hay or silage. Mixing a cereal such as maize, sorghum or oats with a legume such as cowpea or berseem gives both bulk and protein.
  planting_time:
    - {text: "For green fodder all year in north India, sow maize, bajra or multi-cut sorghum with cowpea in March–April, sorghum or maize with guar in June–July, and berseem with oats or mustard in October. A plot of hybrid Napier and some silage cover the lean months of May–June and November.", conditions: [South Asia]}
    - {text: "Fodder crops for the zaid (summer) season in north India are maize, multicut sorghum, bajra, cowpea and guar. Sow in March–April, mixing cowpea with a cereal, irrigate every 8–10 days and cut from 50–60 days. Do not feed young or drought-stressed sorghum.", conditions: [South Asia]}
    - {text: "Fodder crops for the rabi season in north India are berseem, oats, lucerne and ryegrass, sown from late September to November. For kharif, sow sorghum, maize, bajra, cowpea or guar in June–July.", conditions: [South Asia]}
  planting_method: Seed rates per acre for fodder crops are about 25–30 kg for maize, 20–25 kg for single-cut sorghum, 10–15 kg for multi-cut sorghum, 4–6 kg for bajra, 12–15 kg for cowpea, 30–40 kg for oats and 8–10 kg for berseem.
  pests: For pests in fodder crops, prefer early cutting, neem or Bt. If an insecticide is unavoidable, use only one labelled for that fodder and keep to its waiting period before cutting or grazing, following the label, since residues pass into milk.
  fertilizer: Cereal fodders such as maize, sorghum, bajra and oats need about 35 kg urea and 25 kg DAP per acre at sowing, and 35 kg urea after a month or after each cut. Legume fodders need phosphorus but little nitrogen. Do not cut within about three weeks of heavy urea, to avoid nitrate poisoning.
  weeds: In fodder maize, sorghum and bajra, thick sowing smothers most weeds. Atrazine just after sowing controls itsit, following the label, but do not use it when cowpea or guar is mixed in.
  feed: "Roughages are bulky feeds with over 18% fibre: green ones such as berseem, maize, napier and silage, and dry ones such as straw and hay. They keep the rumen working and milk fat up, and should make about two-thirds of a cow's dry matter."
