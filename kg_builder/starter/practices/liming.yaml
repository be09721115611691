name: liming
kind: practice
category: soil care
aliases: [lime, garden lime, agricultural lime, dolomite, dolomitic lime, ground limestone, chuna]
facts:
  description: Liming is adding ground limestone to make soil less acid.
  uses:
    - Liming raises soil pH, supplies calcium and makes phosphorus more available.
    - "Where a banana, ginger or other plant has been removed for wilt or rot, mix lime into the pit: about 1–2 kg for a banana or tree pit, and a couple of handfuls for a vegetable. Leave it open to the sun and do not replant the same crop there soon."
    - {text: "Where lime is costly, put a bottle cap or two in each planting basin, or band it along the row, every season. Use dolomitic lime on sands that lack magnesium. Lime does not replace fertiliser, but makes it work better.", conditions: [Africa]}
  ph: Raising pH by one unit takes roughly 200 g of ground limestone per m² on sand, 400 g on loam and 600 g on clay; go by a soil test.
  soil:
    - Mix lime into the top 15 cm of soil 2–6 months before planting, and retest in about 3 years.
    - Do not lime for blueberries, azaleas or tea, or just before potatoes.
  fertilizer: Use dolomitic lime where magnesium is low, and apply lime some weeks apart from urea or manure.
  toxicity: Quicklime and hydrated lime burn skin and eyes, so ground limestone is safer.
