name: sawfly
kind: pest
category: insect
aliases: [rose slug, rose sawfly, pear slug, gooseberry sawfly, mustard sawfly]
hosts: [rose, gooseberry, currant, pear, cherry, pine, hibiscus, azalea, mustard, barberry, columbine, dogwood, serviceberry, toria, willow, radish]
facts:
  description: Sawflies are relatives of wasps whose larvae look like caterpillars or small slugs.
  symptoms:
    - Leaves are scraped into tan, see-through windows or eaten to the veins.
    - Small green, spotted or slimy black larvae feed on them, often curling into an S.
    - Bushes can be stripped within days.
    - Rose leaves have pale, papery patches and small holes, with little green worms on the undersides.
    - Pine needles are eaten by clusters of larvae that rear up together, and mustard seedlings by greenish-black ones.
  prevention: Check the underside of leaves weekly from spring.
  treatment:
    - Pick or hose off the larvae, or use a locally approved insecticidal soap, following its label.
    - Bacillus thuringiensis sprays for caterpillars do not work on sawflies.
    - To control mustard sawfly, whose dark grubs eat holes in seedlings, pick them off in the morning and give the first irrigation, which drowns many. If damage continues, spray malathion or quinalphos, following the label.
    - For mustard sawfly on radish, turnip or leafy mustard, hand-pick the black larvae in the early morning and irrigate, which drowns many. Spray neem or spinosad if seedlings are being stripped, following the label. Bt does not work on sawflies.
  cause: Sawflies mostly overwinter as cocoons in the soil under their host plants, so they return to the same plants each year.
relations:
  controlled_by: [insecticidal soap, horticultural oil, neem oil]
