name: magnesium deficiency
kind: disease
category: deficiency
aliases: [lack of magnesium, Mg deficiency, nutrient deficiency, deficiency of magnesium]
hosts: [plants]
facts:
  description: Magnesium deficiency is a nutrient shortage common in tomatoes, citrus, roses and cotton on light soil.
  symptoms:
    - Older, lower leaves turn yellow between the veins, while the veins stay green.
    - The yellow areas may turn red, purple or brown.
    - Old leaves drop early while new growth stays green.
    - The interveinal chlorosis starts near the margins and leaves a green wedge along the midrib.
    - Tomato leaves turn brittle and curl upwards, and maize leaves are striped.
    - Old palm fronds have broad yellow edges with a green centre, and cotton leaves redden between green veins.
  cause: Magnesium runs short in acid, sandy soil or after heavy use of potash.
  prevention: Use dolomitic lime on acid soil and avoid excess potash.
  treatment: Apply Epsom salt to the soil or as a leaf spray in dull weather, at the rate on the pack.
  fertilizer: Magnesium deficiency in cotton turns the older leaves purplish red while the veins stay green. Spray 1% magnesium sulphate two or three times from flowering, 15 days apart.
relations:
  controlled_by: [epsom salt, liming, soil testing]
