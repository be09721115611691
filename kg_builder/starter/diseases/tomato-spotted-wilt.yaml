name: tomato spotted wilt
kind: disease
category: virus
aliases: [TSWV, tomato spotted wilt virus, spotted wilt]
hosts: [tomato, pepper, peanut, tobacco, lettuce, {text: potato, credit: Plant Stress Ontology}, dahlia, eggplant, impatiens, chrysanthemum, watermelon]
facts:
  description: Tomato spotted wilt is a thrips-borne virus disease of many vegetables and flowers.
  symptoms:
    - Young leaves turn bronze or purplish, with many small dark spots or rings.
    - Fruit shows yellow or brown rings and blotches.
    - Shoot tips die back, stems are streaked and growth is stunted or one-sided.
    - The bronzed top leaves cup downwards and droop as if wilting, and their leaf stalks carry dark brown dead (necrotic) streaks.
    - Green fruit has slightly raised bumps with faint concentric rings, which ripen into red and yellow ringspots.
    - Pepper leaves show yellow (chlorotic) rings, wavy line patterns or mosaic, and the fruit is distorted.
  cause: Tomato spotted wilt is caused by a virus that thrips pick up as larvae and carry for life.
  prevention: Grow resistant varieties, start with thrips-free transplants, and use reflective mulch and good weed control.
  treatment:
    - Spotted wilt has no cure, so remove infected plants promptly.
    - For spotted wilt or bud necrosis in field tomato, chilli or watermelon, uproot plants with bronzed, dying tips early, as there is no cure. Use netted seedlings, silver mulch and a maize border, and control thrips with spinosad, following the label.
relations:
  caused_by: [{text: Tomato spotted wilt virus, credit: Plant Stress Ontology}]
  spread_by: [thrips]
  controlled_by: [resistant varieties, sanitation, hand weeding]
