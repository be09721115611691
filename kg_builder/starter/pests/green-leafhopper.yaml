name: green leafhopper
kind: pest
category: insect
scientific_name: Nephotettix virescens
aliases: [GLH, green leaf hopper, rice leafhopper, hopper, jassid]
hosts: [rice]
facts:
  description: The green leafhopper is a rice pest that matters mainly because it spreads tungro.
  symptoms:
    - Slim, bright green hoppers, often with black wing marks, sit on the upper leaves.
    - Leaves yellow from the tip.
    - Plants are stunted where tungro follows.
    - Small green insects fly up from the paddy when it is disturbed, and swarm round lamps at night.
  prevention: Grow resistant varieties, plant at the same time as neighbours and clear grassy weeds.
  treatment:
    - Treat green leafhoppers only where they are numerous or tungro is present, using a locally approved insecticide, following its label.
    - To control jassids (green leafhoppers) in paddy, clear grassy weeds, use a light trap and avoid excess urea. Small numbers do little harm unless tungro is about. If they are many, or orange, stunted hills appear, spray thiamethoxam, dinotefuran or buprofezin, following the label.
  cause: Green leafhopper is favoured by staggered rice planting, heavy nitrogen, ratoons and grassy weeds.
relations:
  controlled_by: [resistant varieties, hand weeding]
