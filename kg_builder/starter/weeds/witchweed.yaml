name: witchweed
kind: weed
category: parasitic weed
scientific_name: Striga
aliases: [striga]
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
  control: To destroy striga, pull or hoe it before it flowers and burn it; in sugarcane or sorghum a directed 2,4-D spray kills emerged plants, following the label. Rotate with cotton, groundnut, cowpea or soybean, which make its seed sprout and die, and add manure and nitrogen.
relations:
  controlled_by: [resistant varieties, crop rotation, intercropping, hand weeding, manure]
