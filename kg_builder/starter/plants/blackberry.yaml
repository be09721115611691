name: blackberry
kind: crop
category: fruit
scientific_name: Rubus fruticosus
aliases: [zarzamora, 黑莓, marionberry]
facts:
  description:
    - Blackberry is a vigorous, often thorny cane fruit with glossy black berries.
    - Wild blackberries are safe to eat once identified, but the plants are thorny, rampant and can carry disease to garden canes. A named thornless variety gives bigger fruit with less trouble.
  family: Rosaceae
  varieties: Triple Crown, Chester, Ouachita and Loch Ness are thornless blackberries.
  planting_method:
    - Plant blackberries beside wires or a fence and tie in the canes as they grow.
    - To grow blackberries, plant in sun 1.5–3 m apart against wires, choosing a thornless variety. Canes grow one year and fruit the next, so tie in new ones and cut out old ones after harvest. Mulch, and water while the fruit swells.
  propagation:
    - Blackberries root readily where a cane tip is buried in late summer.
    - To propagate a blackberry, bury the tip of a new cane 10 cm deep in late summer. It roots by spring, when you can cut it free and move it.
  planting_time: Plant blackberries from late autumn to early spring.
  plant_spacing: 1–3 m
  optimal_ph: 5.5–7
  hardiness_zone: 5–9
  time_to_bearing: 1–2 years
  height: 1–3 m
  longevity: 15–20 years
  light: Blackberries crop best in full sun.
  water: Give blackberries 25–50 mm of water a week while fruiting.
  soil: Blackberries grow in most well-drained soils.
  fertilizer:
    - Feed blackberries a balanced fertiliser in early spring.
    - Feed blackberries with compost and a balanced fertiliser as growth starts in spring, and lightly after harvest. Late feeding gives soft canes that suffer in winter.
  pruning:
    - Cut fruited blackberry canes to the ground after harvest and tie in the new ones.
    - Pinch the tips of new upright blackberry canes at about 1–1.2 m in summer to make them branch, and shorten the side shoots to 30–45 cm in late winter. Do not let tips touch the ground, where they root.
  harvest:
    - Pick blackberries when they turn dull black and come away easily.
    - Blackberries are ripe when they turn from glossy to dull black and come away easily; shiny ones are still sour. Pick every two or three days and chill at once.
    - {text: "Blackberry season is May to July in the southern United States, and July to September in the Pacific Northwest and Britain.", conditions: [North America, Europe]}
  storage: Blackberries keep for two to five days in the fridge.
  pests:
    - Blackberry pests include spotted wing drosophila, cane borers, mites and birds.
    - Small white worms in ripe blackberries are larvae of the spotted wing drosophila fruit fly, and harmless if eaten. Pick every day or two, chill at once, bin overripe fruit and thin the canes. Fine mesh or spinosad protects the crop, following the label; oil sprays do little.
  diseases: Blackberries get rusts, anthracnose and grey mould.
  pollination: Blackberries are self-fertile.
  toxicity: Blackberry fruit is safe for people and dogs.
  origin:
    - Blackberry comes from Europe and North America.
    - Mexico is the leading exporter of fresh blackberries, and Oregon is the main US state growing them for freezing.
  uses:
    - Blackberry is grown for berries that are eaten fresh, frozen, baked or made into jam.
    - Blackberries have about 43 calories and 5 g of fibre per 100 g, and are rich in vitamins C and K and manganese.
  crop_yield: 5–20 t/ha
  companions: Keep blackberries away from wild brambles and from ground that recently grew potatoes, tomatoes or peppers.
  weeds: Clear perennial weeds before planting blackberry, then mulch and pull weeds by hand, as deep hoeing harms the roots.
  symptoms:
    - Red or purple spots on blackberry leaves are usually cold-weather colouring on old leaves or a minor fungal leaf spot; remove those leaves and thin the canes. If the undersides are covered in bright orange powder on spindly shoots, it is orange rust and the plant must be dug out.
    - One blackberry staying small while its neighbour doubles is common in the first year, and reflects root size, variety, or a wetter, drier or shadier spot. Old canes do not lengthen. Mulch, water and remove its fruit, and judge by the new canes.
    - Blackberry canes that die after fruiting are behaving normally, as each lives two years. Cut them at the ground. No fruit at all usually means first-year canes, winter kill or over-pruning.
    - Blackberries that stay partly red and hard have redberry mite, or were stressed by heat and drought. Water well, remove old canes after harvest and use horticultural oil or sulphur in spring, following the label.
    - When something is wrong with a blackberry, yellowing old canes after fruiting are normal, orange powder is rust, wilting tips are borers, and dry, shrivelled berries mean drought or cane disease. Cut out affected canes, and water and mulch.
    - Thorny canes beside a thornless blackberry are seedlings or suckers from damaged roots. Dig them out at their origin before they take over.
    - A round or knobbly swelling on a blackberry cane is usually a gall made by a small wasp or a cane borer. Cut the cane off below it and destroy it. Rough, warty lumps at the base are crown gall, and such plants should be removed.
  container: Marionberries and other trailing blackberries do not suit an indoor flat, as they need full sun, winter chill and room for 4 m canes. On a sunny balcony, grow a dwarf thornless kind such as Baby Cakes in a 40-litre pot.
  frost_tolerance:
    - Blackberry winter is a late cold snap that comes while blackberries bloom. Hardy crops ignore it; hold back tomatoes, peppers and squash until it has passed, or keep fleece and buckets ready to cover them.
    - Blackberry is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  shade_tolerance: Blackberry tolerates light shade, though the crop is smaller and later than in full sun.
  reproduction: Blackberry seeds are dispersed by birds and mammals that eat the fruit. Brambles also spread asexually, as the tips of the arching canes root where they touch the ground.
  temperature: Blackberries grow best in a mild temperate climate. They stand more summer heat than raspberries but less winter cold, and grow wild in hedges, scrub and woodland edges.
