name: flowering cherry
kind: plant
category: tree
aliases: [ornamental cherry, weeping cherry, cherry blossom, sakura]
facts:
  description:
    - Flowering cherries are trees grown for their pink or white spring blossom instead of fruit.
    - Cherry blossoms grow on ornamental cherry trees, bred for flowers. Single-flowered kinds may set tiny, bitter fruits that birds eat, and double ones set none. Eating cherries come from the blossom of sweet and sour cherry trees.
  family: Rosaceae
  hardiness_zone: 5–8
  height: 4–12 m
  light: Flowering cherries need full sun.
  soil: Flowering cherries need well-drained soil.
  pruning:
    - Prune flowering cherries lightly in dry summer weather, and remove shoots from below the graft.
    - Straight, upright shoots on a weeping cherry come from the rootstock, below the graft at the top of the trunk. Cut them off at their origin, or they take over. Trim the weeping branches clear of the ground after flowering.
  diseases: Flowering cherries get bacterial canker, shot hole, brown rot and black knot.
  toxicity: Flowering cherry leaves, above all when wilted, and crushed stones release cyanide and can poison pets and livestock.
  origin: Flowering cherry comes from Japan, Korea and China.
  uses: Flowering cherry is grown for its spring blossom.
  varieties: Well-known kinds of flowering cherry include Yoshino, Kanzan, Okame and weeping Higan.
  planting_method: Plant grafted flowering cherry in a wide hole with the graft well above the soil, then stake, water and mulch it.
  planting_time: Plant flowering cherry in autumn or early spring, when the ground is neither frozen nor waterlogged.
  plant_spacing: 5–10 m
  water: Water flowering cherry deeply once a week in dry weather for its first two years, and after that in long droughts.
  optimal_ph: 6–7
  fertilizer: Established flowering cherry rarely needs fertiliser; mulch it with compost, and feed in spring only if a soil test shows a shortage.
  lifespan: Flowering cherry is a fairly short-lived tree, often lasting 25–50 years.
  pests: The main pests of flowering cherry are aphids, caterpillars, borers and scale insects.
  propagation: Propagate flowering cherry by grafting or budding onto a cherry rootstock.
  symptoms:
    - A cherry tree with both pink and white blossom is usually grafted, and the white branches are rootstock shoots. Trace them back, and if they start below the graft cut them out in summer, or they will take over.
    - An ornamental cherry with amber gum on the bark and dying branches usually has canker or borers. Cut back to healthy wood in dry summer weather, and avoid wet soil and trunk wounds. Spotted, holed leaves that fall early are leaf spot; rake them up.
