name: hydrangea
kind: plant
category: shrub
scientific_name: Hydrangea
aliases: [hortensia, 绣球花, endless summer hydrangea, bigleaf hydrangea, panicle hydrangea]
facts:
  description:
    - Hydrangeas are deciduous shrubs with large white, pink or blue flower heads.
    - The showy parts of a hydrangea head are sepals, not petals, which is why they last so long. The name comes from the Greek for water vessel, after the shape of the seed capsule.
  family: Hydrangeaceae
  flowering:
    - Hydrangeas flower from early summer to autumn.
    - A bigleaf hydrangea that does not flower has usually lost its buds to frost or badly timed pruning.
    - A hydrangea that does not bloom is usually a bigleaf kind that was cut back in autumn, winter or spring, or whose buds froze. Deep shade, deer and high-nitrogen feed are other causes. Stop pruning and protect it in winter, or grow panicle, smooth or reblooming kinds, which flower on new wood.
  varieties:
    - The main hydrangeas are bigleaf (mophead and lacecap), panicle, smooth, oakleaf and climbing.
    - To tell which hydrangea you have, look at the flowers and leaves. Pink or blue heads with thick, glossy leaves are bigleaf; white cones on woody stems are panicle; white balls with thin, matt leaves are smooth; and lobed leaves are oakleaf.
    - For cold winters such as zones 4–6, the most reliable hydrangeas are panicle kinds (Limelight, Bobo) for sun and smooth kinds (Annabelle) for part shade, as both flower on new wood. For blue or pink, choose a reblooming bigleaf or mountain hydrangea and a sheltered spot.
  planting_method:
    - Plant hydrangeas at their pot depth in soil improved with compost, then water and mulch.
    - To grow hydrangeas, plant them in rich, moist soil with morning sun and afternoon shade, mulch them and water deeply two or three times a week in the first summer. Feed once in spring. Leave bigleaf kinds unpruned apart from dead wood, as they flower on last year's stems.
  propagation:
    - Root hydrangeas from 10–15 cm non-flowering cuttings in early summer, or layer a low branch.
    - To root a hydrangea cutting, take a 10–15 cm (4–6 in) shoot in early summer, keep the top pair of leaves and halve them, and set it in damp mix under a bag in shade. Pinch off any flower bud. Roots form in three to four weeks.
  planting_time: Plant hydrangeas in autumn or spring.
  plant_spacing: 1–2.5 m
  optimal_ph: 5.5–6.5
  hardiness_zone: 5–9 for bigleaf kinds, and 3–8 for panicle and smooth ones
  height: 1–4 m
  spread: 1–3 m
  light: Hydrangeas like morning sun and afternoon shade; panicle kinds take full sun.
  water: Water hydrangeas deeply one to three times a week in dry weather, as they wilt quickly.
  soil:
    - Hydrangeas like rich, moist, well-drained soil.
    - Bigleaf hydrangeas flower blue in acid soil below about pH 5.5 and pink above 6.5; white kinds do not change.
  frost_tolerance:
    - Late frost browns new hydrangea shoots, so cover them on cold nights; the plant usually recovers.
    - Hydrangea is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  fertilizer: Feed hydrangeas once in spring, as excess nitrogen gives few flowers.
  pruning:
    - Prune bigleaf and oakleaf hydrangeas just after flowering, and panicle and smooth kinds in late winter.
    - In spring, cut old hydrangea heads back to the first strong buds, and remove only stems that fail to leaf.
    - Do not cut down dead-looking hydrangea stems before spring unless you know that it is a panicle or smooth kind. Bigleaf and oakleaf hydrangeas carry their flower buds on those sticks. Once the buds swell, remove old flower heads and only the stems that stay bare.
    - Cut panicle hydrangeas such as Limelight back by about a third in late winter, and smooth ones such as Annabelle to 45–60 cm (18–24 in). Cutting them to the ground gives weak stems that flop under the flowers.
  pests:
    - Aphids, scale insects, spider mites, slugs and deer attack hydrangeas.
    - Holes in hydrangea leaves are usually made by slugs, snails or caterpillars, notched edges by vine weevils, and missing shoot tips by deer. Leaves stuck together in a pouch hide a leaftier caterpillar. Check at night and pick pests off; the shrub is seldom harmed.
  diseases:
    - Hydrangeas get leaf spot, powdery mildew, grey mould and root rot.
    - For disease control on hydrangeas, water at the base, thin crowded stems and clear fallen leaves, which limits leaf spot, powdery mildew and grey mould. These rarely need fungicide. Wilting in wet soil is root rot, and calls for better drainage.
  toxicity: Hydrangea leaves and flowers cause stomach upset in people, dogs, cats and horses.
  container:
    - Grow compact hydrangeas in pots at least 45 cm wide and never let them dry out.
    - A florist's hydrangea lasts some weeks in a cool, bright room if it never dries out. After frost, harden it off and plant it in morning sun. Such plants are not always bud-hardy, and may skip a year of flowers.
    - Hydrangeas grow well in pots at least 45 cm (18 in) wide, with morning sun and steady watering. In zones 5–6, compact panicle and smooth kinds overwinter best. Keep bigleaf kinds in an unheated garage for winter, or their flower buds will freeze.
  transplanting:
    - Move hydrangeas while dormant, in autumn or early spring.
    - To move a hydrangea, do it in early spring before the leaves open, or after leaf fall. Dig a wide root ball, replant at the same depth in morning sun, and water deeply all summer. Avoid pruning bigleaf kinds, or you lose the flowers.
  origin: Hydrangea comes from East Asia and the Americas.
  uses: Hydrangea is grown for its large flower heads, in borders and pots and for cutting or drying.
  lifespan: Hydrangea is a perennial shrub that can live for decades.
  symptoms:
    - When a hydrangea looks unwell, drooping or crisp edges mean dry roots or too much sun; purple-brown spots are leaf spot from wet foliage; blackened new leaves are frost; and yellow leaves mean wet soil or iron shortage. Most recover with afternoon shade, mulch and deep watering at the base.
    - A newly planted hydrangea often wilts or browns at the edges, because its root ball dries fast and shop plants are raised under glass. Soak it at the base every day or two, shade it from afternoon sun, cover it on cold nights and cut off spoilt flowers. Do not feed.
    - Brown, purple or black spots on hydrangea leaves are usually Cercospora or another leaf spot, worst after rain or overhead watering. The disease is unsightly but not fatal. Remove spotted and fallen leaves, water at the base and thin crowded stems. Fungicide protects only new leaves, used following the label.
    - Hydrangea leaves that turn limp, bronze or black overnight in spring have been frosted. Wait a couple of weeks, then trim to live buds. The plant will recover, though bigleaf kinds may flower less that year.
    - A hydrangea with bare, dead-looking stems and new growth only from the ground has lost its old wood to winter cold. Wait until late spring, scratch the stems and cut out those that are brown inside. The plant is fine, but only reblooming, smooth and panicle kinds will flower that year.
    - Yellow hydrangea leaves with green veins mean iron shortage in alkaline soil, so use chelated iron and an ericaceous feed. Evenly pale leaves need nitrogen, and yellow, drooping ones suggest waterlogging. Neighbouring plants can differ, especially near concrete.
    - Hydrangeas droop in afternoon heat even in moist soil, and recover by evening; water only if the soil is dry or they are still limp in the morning. Curled new leaves can also come from aphids, frost or weedkiller drift, and are rarely fungal.
    - Grey fuzz on a hydrangea that spent winter indoors is grey mould on dead tissue. Cut back to firm, live stems, clear the old leaves and move it to an airy, bright place. Next winter keep it dormant in an unheated garage.
    - Hydrangea flowers that turn brown early have been scorched by hot sun or dry soil; fading to green, pink or tan with age is natural. Cut off spoilt heads just above the first pair of leaves, and water deeply.
    - Orange, powdery spots under hydrangea leaves are rust, mainly on smooth hydrangea. Purple-edged spots that do not rub off are Cercospora leaf spot. Neither kills the plant; clear fallen leaves and water at the base.
  ph: To turn a bigleaf hydrangea blue, acidify the soil with sulphur or aluminium sulphate, following the label, and use rainwater; for pink, add garden lime. The change takes a season or more and is easiest in pots. Coffee grounds and nails do not work.
  temperature: To get a bigleaf hydrangea's buds through a cold winter, ring it with wire mesh after leaf fall and fill that loosely with dry leaves. Uncover it in spring, and throw a sheet over it on frosty nights. Keep potted ones in an unheated garage.
  drought_tolerance: Hydrangea is sensitive to drought, so keep its soil moist in dry weather.
  shade_tolerance: Hydrangea tolerates shade, and suits a spot that gets only a few hours of sun.
