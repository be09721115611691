name: blueberry
kind: crop
category: fruit
scientific_name: Vaccinium corymbosum
aliases: [highbush blueberry, blueberry bush, arándano, 蓝莓]
facts:
  description:
    - Blueberry is a shallow-rooted shrub of acid soils, grown for its sweet blue berries.
    - Blueberries are native to North America and grow in clusters on bushes, with many tiny seeds inside. Highbush kinds are the usual farmed ones, and the small wild lowbush kind comes from Maine and eastern Canada.
  family: Ericaceae
  flowering: Blueberries bear white, bell-shaped flowers in spring.
  origin:
    - Blueberry is native to eastern North America.
    - The leading producers of blueberry today are China, the United States and Peru.
    - Blueberries are native to North America and were first cultivated in New Jersey in the 1910s. Washington, Oregon and Georgia lead US production, Maine grows the wild lowbush kind, and Peru is the top exporter.
  varieties:
    - Northern highbush blueberries such as Bluecrop and Duke suit cold winters, while southern highbush and rabbiteye types suit mild ones.
    - "Match blueberries to your winter: northern highbush kinds need about 800–1,000 chill hours, rabbiteyes 350–650 and southern highbush 150–600. Half-high kinds suit the coldest gardens. Rabbiteyes must have a second rabbiteye variety."
  planting_method:
    - Acidify the soil before planting blueberries, loosen the root ball and mulch with pine bark.
    - To grow blueberries, plant two or more varieties suited to your winters in full sun and acid soil of pH 4.5–5.5, or in large pots of ericaceous compost. Mulch with pine bark, keep them moist with rainwater, use azalea feed in spring and net the fruit.
    - A blueberry naturally has several stems from one base. If a bare-root bundle falls apart into separate root systems after soaking, it is two plants; if they are joined, plant it as one and do not split it.
  propagation:
    - Blueberries are grown from softwood or hardwood cuttings.
    - "A snapped blueberry branch can be tried as cuttings: cut 10–15 cm pieces, strip flowers and lower leaves, and set them in damp peat and perlite under a clear cover in shade. Rooting takes two or three months and often fails. Trim the stub on the bush cleanly."
    - Seeds from frozen blueberries can grow. Mash the thawed berries in water, collect the seeds that sink and scatter them on damp peat in warmth and light. They sprout in one or two months and fruit in three to five years, unlike the parent.
  planting_time:
    - Plant blueberries in early spring or autumn.
    - New blueberry plants waiting for better weather should stay outside in a sheltered place with moist roots, or in an unheated garage during hard freezes. Do not keep them in a warm room. Pack bare roots in damp peat, and plant once the soil is workable.
  plant_spacing: 1–1.5 m
  optimal_ph: {text: 4–5, credit: FAO EcoCrop}
  absolute_ph: {text: 3–5.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–42 °C, credit: FAO EcoCrop}
  hardiness_zone: 4–7 for northern highbush, and 7–10 for southern types
  time_to_bearing: 2–4 years
  height: 1–2.5 m
  spread: 1–2 m
  longevity: 30–50 years
  light: Blueberries crop best in full sun.
  water:
    - Give blueberries 25–50 mm of water a week, using rainwater where tap water is hard.
    - "Blueberries have shallow roots and need evenly moist, never waterlogged, soil: about 25–50 mm a week, and daily checks in pots. Brown leaf edges and shrivelled fruit signal drought."
  optimal_rainfall: {text: 900–1100 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–1300 mm, credit: FAO EcoCrop}
  soil:
    - Blueberries need acid, moist, well-drained soil rich in organic matter, and turn yellow in limy ground.
    - Mulch blueberries with 5–10 cm of pine bark, pine needles or aged wood chips. Avoid mushroom compost and manure, which are too alkaline.
  frost_tolerance:
    - Dormant northern blueberries stand about -29 °C, but open flowers are damaged at -2 °C.
    - Blueberries need winter cold, so leave them outdoors; leaves reddening and falling is normal. In severe climates sink or wrap the pots. Cover open flowers below about -2 °C (28 °F).
  fertilizer:
    - Feed blueberries lightly in spring with a fertiliser for acid-loving plants, and avoid lime and wood ash.
    - Feed blueberries lightly in early and late spring with an azalea or ericaceous fertiliser. Avoid lime, wood ash, manure and nitrate feeds. Their fine roots burn easily, so wait a month after planting.
  pruning:
    - From the third year, prune blueberries in late winter, cutting out weak twigs and a few of the oldest stems.
    - Prune blueberries only lightly for three years. After that, in late winter, cut one or two of the oldest grey stems to the ground and remove twiggy growth, keeping young wood with fat buds.
  harvest:
    - Pick blueberries a few days after they turn fully blue.
    - Newly bought blueberry bushes often carry a few berries, seen as green swellings behind the faded flowers, which ripen in two or three months. Removing them in the first year builds a stronger bush. Full crops take five or six years.
    - Blueberries are sweetest about a week after turning fully blue, when they roll off at a touch. A red ring at the stalk means not ready. They do not sweeten once picked.
    - {text: "Blueberry season runs from April in Florida to September in the northern states and Canada. Fresh-market berries are mostly hand-picked, and those for freezing are shaken off by machine.", conditions: [North America]}
  yield: A mature blueberry bush typically gives 2–5 kg a year.
  storage: Blueberries keep for one to two weeks in the fridge.
  pests:
    - The main blueberry pests are birds, spotted wing drosophila and blueberry maggot.
    - To keep birds off blueberries and other berries, cover the bushes before the fruit colours with taut, fine netting on a frame, pegged at the ground so that nothing gets tangled. Shiny tape and fake owls work for only a few days.
    - For pest control in garden blueberries, net against birds, pick promptly and chill the fruit against fruit fly maggots, and hand-pick caterpillars and beetles. Fence out rabbits and deer, which eat the stems in winter.
  diseases:
    - Blueberries get mummy berry, stem blight, grey mould and root rot.
    - For disease control in garden blueberries, plant in drained, acid soil, prune out dead and cankered stems, clear shrivelled berries and renew the mulch yearly. Avoid wetting the leaves.
  pollination:
    - Blueberries crop better with two varieties, and rabbiteye types need a partner.
    - One highbush blueberry will fruit alone, but a second variety flowering at the same time gives more and larger berries. Rabbiteyes need a partner. Plant them within a few metres.
  container:
    - Blueberries do well in 40–50 cm pots of ericaceous compost.
    - Grow a blueberry in a 30 cm pot at first and a 45–50 cm one later, in ericaceous compost with pine bark. Never let it dry out, use rainwater where tap water is hard, and leave it outdoors in winter.
  toxicity: Blueberry fruit is safe for people and dogs.
  uses:
    - Blueberry is grown for berries that are eaten fresh, frozen, baked or made into jam.
    - Blueberries have about 57 calories per 100 g and supply fibre and vitamins C and K. The blue colour comes from antioxidant pigments called anthocyanins.
  companions:
    - Grow blueberries with other acid-loving plants such as cranberry and heather, and with a second variety for better crops.
    - Good partners for blueberries are other acid lovers such as cranberries, lingonberries and heathers. Keep the area over their shallow roots mulched and undug.
  weeds: Clear perennial weeds before planting blueberry, then mulch and pull weeds by hand, as deep hoeing harms the roots.
  symptoms:
    - A struggling blueberry is most often in soil that is not acid enough, or has dried out or been waterlogged. Test the pH and aim for 4.5–5.5, using sulphur or a pot of ericaceous mix. Mulch, water with rainwater and feed only with fertiliser for acid-loving plants.
    - Red or red-rimmed blueberry leaves in spring are usually a harmless response to cold nights and green up with warmth; in autumn they are normal. If they stay red or turn yellow with green veins in summer, the soil pH is probably too high, so test it.
    - Blueberry flowers normally drop their white bells after pollination, leaving a small green cup that swells. If the whole flower falls, the cause is transplant stress, frost or no pollination. That is common in the first year; keep it moist and plant a second variety.
    - Brown leaf edges and drying buds on potted blueberries usually mean that the root ball has dried out, or that soft growth was frosted or overfed. Soak the pot, keep it outside in shelter, cover on freezing nights and plant soon.
    - A blueberry bush with no berries may be under three years old, shaded, short of winter chill, pruned of its fat flower buds or lacking a second variety. Birds also strip them unseen.
    - Yellow blueberry leaves with green veins show iron shortage from soil that is not acid enough, often through hard tap water. Give chelated iron for quick relief, then lower the pH with sulphur and use rainwater.
    - Single blueberry stems that brown and die back have stem blight, canker or winter injury. Cut down to clean, pale wood in dry weather and disinfect the blades.
    - Blueberries that turn pinkish-grey, shrivel and drop before ripening have mummy berry. Gather them, and spread 5 cm of fresh mulch in early spring to bury the fungus.
    - Dark spots on blueberry leaves are usually a minor fungal leaf spot or cold marking. Clear fallen leaves, water at the base and prune for air. Spraying is seldom needed.
    - A blueberry that has hardly grown in years is usually in soil that is not acid enough, still has a tight pot-shaped root ball, or has been allowed to overcrop. Test the pH, loosen and replant it, and strip the flowers for a year.
  ph: To acidify soil for blueberries, test it and work in elemental sulphur six to twelve months ahead, with pine bark. Coffee grounds, pine needles and vinegar have little lasting effect. On chalky soil, grow them in pots.
  transplanting:
    - Move a blueberry bush while dormant, taking a wide, shallow root ball. Replant at the same depth in acid soil, teasing out matted roots, and cut out a third of the old stems.
    - To plant a potted blueberry, soak it, tease open the matted roots and set it at the same depth in soil mixed with pine bark or ericaceous compost. Space bushes 1.2–1.5 m apart, water and mulch.
  drought_tolerance: Blueberry is sensitive to drought, above all at flowering and as the crop fills.
  temperature: Blueberries need a cool, moist climate with winter chill, and very acid soil of pH 4.5–5.5. Their wild habitat is heath, bog edges and open pine woods.
  reproduction: Blueberries are pollinated by bees, best by bumblebees, which shake out the pollen by buzzing. Birds and bears disperse the seeds, and lowbush kinds also spread by rhizomes.
