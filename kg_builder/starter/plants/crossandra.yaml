name: crossandra
kind: plant
category: flower
scientific_name: Crossandra infundibuliformis
aliases: [kanakambaram, aboli, firecracker flower]
facts:
  description: Crossandra is a small tropical shrub grown for orange flowers used in garlands.
  planting_method: To grow crossandra, transplant seedlings or rooted cuttings at 60 × 40–60 cm into manured, drained soil. Water weekly, top-dress every three months and remove spent spikes. Pick on alternate mornings from about three months.
  diseases: Wilt in crossandra is caused by Fusarium together with nematodes. Remove dead plants, apply neem cake and Trichoderma, and drench neighbours with carbendazim, following the label.
  fertilizer: Crossandra needs about 25 t of farmyard manure, 75 kg N, 50 kg P2O5 and 125 kg K2O per hectare, with the nitrogen in splits. Foliar ferrous sulphate corrects yellow young leaves.
  varieties: {text: "Crossandra varieties in India include Delhi Crossandra, grown from cuttings, local orange types grown from seed, and Arka Ambara, Arka Kanaka and Arka Shreeya.", conditions: [South Asia]}
  pests: For scale, whitefly and spike borer on crossandra, remove spent and bored spikes and spray neem oil. Use an approved insecticide after picking only if they persist, following the label.
