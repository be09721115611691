name: sandy soil
kind: input
category: soil type
aliases: [light soil, बलुई मिट्टी, suelo arenoso]
facts:
  description: Sandy soil is gritty, drains fast and warms early, but holds little water or nutrients.
  uses:
    - Sandy soil suits carrots, potatoes, peanuts, watermelon, asparagus, pearl millet and Mediterranean herbs.
    - On sandy farmland, grow bajra, guar, moth bean, groundnut, gram or mustard, and avoid paddy. Add manure every year, give urea in three or four small splits and irrigate lightly and often, best by sprinkler. Watch for zinc, iron and sulphur deficiency and for termites.
  soil:
    - Improve sandy soil with 5 cm or so of compost or manure every year, and keep it mulched or under a cover crop.
    - {text: "To improve worn-out sandy soil in Africa, add kraal manure, compost or anthill soil, lime it and rotate with cowpea, groundnut or velvet bean. Split the top dressing into small doses, since rain washes it out quickly.", conditions: [Africa]}
  water: Water sandy soil more often and in smaller amounts.
  fertilizer: Split fertiliser into several small doses on sandy soil, as rain washes it out.
  ph: Sandy soil turns acid quickly in wet climates, and needs light, frequent liming.
