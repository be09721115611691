name: witchweed
kind: weed
category: parasitic weed
scientific_name: Striga
aliases: [striga, kiduha, bise, kaufiti, wuta-wuta, kayongo, isona]
hosts: [sorghum, maize, pearl millet, sugarcane, rice, cowpea]
facts:
  description: Witchweed is a root parasite of cereals on poor soil in Africa and Asia.
  symptoms:
    - Small green plants with bright pink, red or white flowers grow at the base of the crop.
    - The crop is stunted and looks droughted even in moist soil.
    - Damage starts before the weed emerges.
  prevention: Grow resistant varieties, build soil fertility and rotate or intercrop with soybean, peanut or desmodium.
  treatment:
    - Pull and destroy witchweed as it starts to flower, before it seeds.
    - To control striga in sorghum, bajra or sugarcane, pull it before it flowers, manure and fertilise well, and rotate with cotton, groundnut or cowpea. A directed spray of 2,4-D kills the emerged shoots, following the label.
  control:
    - To destroy striga, pull or hoe it before it flowers and burn it; in sugarcane or sorghum a directed 2,4-D spray kills emerged plants, following the label. Rotate with cotton, groundnut, cowpea or soybean, which make its seed sprout and die, and add manure and nitrogen.
    - {text: "To beat striga (witchweed) in maize, sorghum or millet, combine a tolerant variety, manure and nitrogen, and rotation with soya, groundnut or cotton. Pull survivors before they seed and burn them. Seed lasts over ten years in the soil, so keep it up each season.", conditions: [Africa]}
    - {text: "In East Africa, intercropping with desmodium suppresses striga and runs down its seed in the soil. Imazapyr-coated (IR) maize seed also kills it as it attaches; wash your hands before touching other seed, following the label.", conditions: [East Africa]}
relations:
  controlled_by: [resistant varieties, crop rotation, intercropping, hand weeding, manure]
