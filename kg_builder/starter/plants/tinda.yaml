name: tinda
kind: crop
category: vegetable
scientific_name: Praecitrullus fistulosus
aliases: [round gourd, indian squash, round melon]
facts:
  description: Tinda is a short-season cucurbit grown in north India for its small, round green fruit.
  planting_method: {text: "To grow tinda in north India, sow 4–5 kg/ha in February–March or June–July on beds 1.5 m wide, 45–60 cm apart. Arka Tinda and S-48 are good varieties. The crop needs manure and 50:25:25 kg/ha NPK, and pick tender fruit from 55–60 days.", conditions: [South Asia]}
  uses: Tinda is a small, round gourd of north India and Pakistan, picked young and cooked in curries.
  pests: For pest control in tinda, hand-pick red pumpkin beetles from seedlings, hang cue-lure traps for fruit fly and spray neem for aphids, following the label.
