name: boron deficiency
kind: disease
category: deficiency
aliases: [lack of boron, hollow stem, brown heart]
hosts: [plants]
facts:
  description: Boron deficiency is a micronutrient shortage that harms growing points, flowers and fruit.
  symptoms:
    - Growing tips die and young leaves are thick, brittle and misshapen.
    - Cauliflower has hollow stems and brown curds, and beet and turnip are dark inside.
    - Fruit sets poorly and is lumpy, corky or cracked.
    - Tomato leaf stalks snap easily and the fruit has corky patches near the calyx, while celery stalks crack crosswise.
    - Papaya fruit is bumpy and leaks latex, and coconut leaflets are hooked or stay fused.
  cause: Boron runs short in sandy, leached, overlimed or dry soil.
  prevention: Add organic matter, water evenly and test the soil before growing brassicas or beet.
  treatment:
    - Apply borax only at the rate that a soil or leaf test advises, because a small excess poisons plants.
    - Boron deficiency causes cracked tomato, pomegranate and litchi, bumpy papaya, brown cauliflower and hollow radish. Apply borax to the soil or spray soluble boron before flowering, following the label. Excess is toxic, so do not repeat without a soil test.
  fertilizer: In field crops, lack of boron causes empty wheat ears, hollow groundnut kernels, poor seed set in mustard and sunflower, and boll shedding in cotton. On soil that tests low, apply borax at sowing at the rate on the soil report, once in two or three years. Any excess is toxic.
relations:
  controlled_by: [soil testing, compost, watering]
