name: bacterial wilt
kind: disease
category: bacterium
aliases: [wilt, southern bacterial wilt, brown rot of potato, ralstonia wilt, 青枯病]
hosts: [tomato, {text: potato, credit: Plant Stress Ontology}, eggplant, pepper, ginger, tobacco, peanut, casuarina, geranium, turmeric, banana]
facts:
  description: Bacterial wilt is a soil-borne disease that quickly kills tomato, eggplant, potato and ginger in hot, wet conditions.
  symptoms:
    - The whole plant wilts suddenly while its leaves are still green, and does not recover with water.
    - A cut stem hung in a glass of water leaks milky threads within minutes.
    - The lower stem is brown inside, and cut potatoes show a brown ring that oozes.
    - The youngest leaves go limp first in the heat of the day and may recover at night before the wilt becomes permanent.
    - The vascular tissue turns yellow-brown, the pith later goes water-soaked and hollow, and extra (adventitious) roots may sprout along the stem.
    - Grey-white bacterial slime seeps from the eyes and heel end of potato tubers, so that soil sticks to them.
  cause: Bacterial wilt is caused by Ralstonia solanacearum, which lives in soil and water and enters through root wounds.
  prevention: Use clean planting material and resistant varieties or rootstocks, drain the soil and rotate with cereals for 3 years or more.
  treatment:
    - Bacterial wilt has no cure, so remove wilted plants with their roots and keep water from running from that spot to healthy plants.
    - Bacterial wilt is a quarantine disease in some countries and must be reported there.
    - "Bacterial wilt in ginger makes green leaves roll and droop, and cut stems ooze milky slime. There is no cure: remove the clumps, lime the spot and stop water running from it. Use seed from wilt-free fields and rotate with rice or maize."
    - Bacterial wilt in brinjal cannot be cured by spraying. Uproot wilted plants, treat the spot with lime or bleaching powder and improve drainage. Rotate with rice or maize for three years, dip seedlings in Pseudomonas fluorescens, and grow resistant varieties or plants grafted on Solanum torvum.
    - To manage bacterial wilt in tomato, uproot and destroy plants that wilt while green, lime the spot and keep irrigation water from flowing past it. No spray cures it. Use raised beds, resistant hybrids or grafts, a Pseudomonas root dip, and a three-year rotation with cereals.
    - For bacterial wilt in chilli or capsicum, pull out wilted plants, lime the holes and drain the beds. Sprays do not cure it, so rotate with cereals, lime acid soil and plant resistant varieties on ridges.
    - For bacterial wilt (brown rot) in potato, remove wilted plants with all their tubers and keep no seed from that field. Plant whole certified tubers, avoid wounding roots and rotate with maize or other cereals for three years.
  varieties: {text: "In India, varieties that resist bacterial wilt include Arka Rakshak, Arka Samrat, Arka Abha and Sakthi tomato; Arka Nidhi, Arka Keshav, Arka Anand, Surya and Haritha brinjal; and Ujwala and Anugraha chilli.", conditions: [South Asia]}
relations:
  caused_by: [{text: Ralstonia solanacearum, credit: Plant Stress Ontology}]
  controlled_by: [resistant varieties, crop rotation, grafting, drainage, sanitation]
