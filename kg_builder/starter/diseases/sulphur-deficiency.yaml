name: sulphur deficiency
kind: disease
category: deficiency
aliases: [sulfur deficiency, lack of sulphur, deficiency of sulphur, salpher deficiency, sulfer deficiency, salphet deficiency, sulphate deficiency, salpher difecenci]
hosts: [plants]
facts:
  description: Sulphur deficiency is a nutrient shortage most often seen in oilseeds, pulses, onions and wheat.
  symptoms:
    - Young, upper leaves turn evenly pale yellow, veins included, and do not green up with nitrogen.
    - Plants are thin and slow to mature.
    - Mustard and rapeseed have cupped, purplish leaves and pale flowers.
    - Tomato stems are stiff, thin and woody, and the veins and leaf stalks may turn purple.
  cause: Sulphur runs short in sandy soil low in organic matter, especially where only urea and diammonium phosphate are used.
  prevention: Add manure, or use gypsum or single superphosphate at sowing.
  treatment:
    - Top-dress with ammonium sulphate or gypsum and water it in; elemental sulphur acts too slowly for a standing crop.
    - Sulphur deficiency turns the youngest leaves evenly pale yellow while old ones stay green, mostly on sandy soil, and urea does not cure it. Broadcast about 100 kg gypsum per acre before an irrigation, or top-dress ammonium sulphate. Next season use single superphosphate in place of DAP.
  fertilizer:
    - Sulphur deficiency in wheat turns the young leaves yellow while old ones stay green, mostly on sandy soil after long winter rain, and urea does not cure it. Broadcast 100 kg gypsum per acre on moist soil or before a light irrigation.
    - Sulphur deficiency in mustard, groundnut, soybean or paddy makes the young leaves pale while the old ones stay green; mustard leaves also cup and redden. Top-dress 100 kg gypsum or 40 kg ammonium sulphate per acre and irrigate.
relations:
  controlled_by: [gypsum, superphosphate, manure, soil testing]
