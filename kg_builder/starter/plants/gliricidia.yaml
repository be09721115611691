name: gliricidia
kind: plant
category: tree
scientific_name: Gliricidia sepium
aliases: [giripushpa, glyricidia, seemai agathi]
facts:
  description:
    - Gliricidia (giripushpa) is a quick-growing legume tree planted on bunds for green-leaf manure, fodder and shade.
    - Gliricidia is a tropical legume tree that roots from large stakes and is used for live fences, shade, green manure and fodder.
  uses: Giripushpa (Gliricidia) leaves contain about 2.5–3.5% nitrogen when dry, or about 0.7–0.8% fresh, with useful potash. A tonne of fresh leaves dug into the soil supplies roughly 7–8 kg of nitrogen.
  planting_method: To grow gliricidia, plant 1 m stem cuttings or seedlings 1–2 m apart along bunds with the rains. Lop it two or three times a year from the second year.
  toxicity: Gliricidia leaves are good fodder for cattle, goats and sheep, best wilted at first, but are not safe for horses, and the seeds and bark are poisonous.
