name: phosphorus deficiency
kind: disease
category: deficiency
aliases: [lack of phosphorus, phosphate deficiency, P deficiency, nutrient deficiency]
hosts: [plants]
facts:
  description: Phosphorus deficiency is a nutrient shortage that slows rooting and early growth.
  symptoms:
    - Older leaves turn dull dark green and then purple or reddish, especially underneath.
    - Plants are stunted, with thin, purplish stems and weak roots.
    - Flowering and ripening are late.
    - Tomato seedlings in cold soil have small, stiff leaves with purple veins, and young maize has purple leaf margins.
  cause: Phosphorus runs short in cold, wet, very acid or very alkaline soil.
  prevention: Keep the pH near 6–7 and place phosphate near the seed at planting, going by a soil test.
  treatment: Purple seedlings often recover as the soil warms; if a test shows low phosphorus, work in superphosphate or diammonium phosphate.
  fertilizer: Phosphorus deficiency in wheat, paddy or maize gives stunted, dark or purplish plants with few tillers. In the first month, hoe in some DAP beside the rows or spray 1% of 12:61:0. Later correction is poor, so drill the full dose at the next sowing.
relations:
  controlled_by: [superphosphate, diammonium phosphate, bone meal, soil testing]
