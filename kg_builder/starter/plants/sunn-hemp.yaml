name: sunn hemp
kind: crop
category: fibre
scientific_name: Crotalaria juncea
aliases: [sun hemp, sanai, सनई]
facts:
  description: Sunn hemp is a fast, tall tropical legume, unrelated to true hemp.
  family: Fabaceae
  uses: Sunn hemp is grown as a green manure and for fibre, and suppresses root-knot nematodes.
  seed_rate: 25–60 kg/ha
  planting_time: Sow sunn hemp with the first rains, or once the soil is above 20 °C.
  harvest: Dig sunn hemp in at early flowering, about 45–60 days after sowing.
  toxicity: Sunn hemp seed can poison livestock, so do not graze it once pods form.
