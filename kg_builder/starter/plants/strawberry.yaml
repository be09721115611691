name: strawberry
kind: crop
category: fruit
scientific_name: Fragaria × ananassa
synonyms: [Fragaria ananassa]
aliases: [स्ट्रॉबेरी, fresa, frutilla, 草莓]
facts:
  description:
    - Strawberry is a low perennial that spreads by runners and bears sweet red fruit.
    - "A strawberry is not a true berry: the red flesh is the swollen base of the flower, and the 200 or so seeds on the outside are the real fruits. California grows about 90% of the US crop."
    - Mock strawberry has yellow flowers and upright, bumpy, tasteless fruit; it is harmless but weedy. True wild strawberries have white flowers and small, sweet, hanging fruit.
    - Strawberries grow on a low perennial plant of the rose family, about 15–30 cm tall. Its parts are shallow roots, a short stem called the crown, three-part leaves, white flowers and runners.
  family: Rosaceae
  flowering: Strawberries flower in spring, and day-neutral kinds carry on until autumn.
  origin:
    - The garden strawberry arose in 18th-century France as a cross of two American species.
    - The leading producers of strawberry today are China and the United States.
    - California grows about 90% of the strawberries in the United States, and Florida most of the winter crop.
  uses:
    - Strawberries are eaten fresh, frozen or made into jam.
    - Strawberries have about 32 calories per 100 g and slightly more vitamin C than oranges, with folate and manganese.
  varieties:
    - Short-day strawberries such as Honeoye, Chandler and Camarosa give one big crop, while day-neutrals such as Albion fruit for months.
    - An unlabelled strawberry cannot be named by its leaves, but its type shows in a season. Summer-fruiting kinds give one crop and many runners; everbearing and day-neutral kinds flower again until autumn; alpines have tiny fruit. Yellow flowers mean mock strawberry.
    - White strawberries such as pineberries are ripe when the skin blushes pale pink and the seeds turn red. They crop lightly and do better near a red variety.
  planting_method:
    - Plant strawberries with the crown level with the soil and the roots spread, then mulch with straw.
    - To grow strawberries, plant in full sun and rich, drained soil, 30–45 cm (12–18 in) apart, with the crown at soil level. Mulch with straw, water regularly, give tomato feed from flowering and net the fruit. Replace plants from runners every three or four years.
    - To plant bare-root strawberries, soak the roots for about an hour, trim them to 10–12 cm and spread them downward with the middle of the crown at soil level. Buried crowns rot and high ones dry out. Keep moist, and expect leaves in one or two weeks.
    - {text: "To grow strawberry in India, plant healthy runners 30 cm apart on raised, mulched beds in September–October, with the crown at soil level. Winter Dawn, Camarosa, Sweet Charlie and Chandler are common. Drip-irrigate, feed weekly and pick from December to April. Ask the horticulture office about aid for runners, mulch and drip.", conditions: [South Asia]}
    - For field preparation for strawberry, plough deeply, clear perennial weeds and mix in 25–50 t/ha of rotted manure. Make beds about 25 cm high and 60–90 cm wide with 40–50 cm paths, then lay drip lines and plastic mulch. Avoid land that has just grown potato, tomato or brinjal.
  propagation:
    - Peg strawberry runners into pots or soil, and cut them free once rooted, in four to six weeks.
    - Strawberries can be grown from the seeds on a shop berry, though they will not match it. Dry the seeds, chill for a month and press them on to moist mix in the light. They sprout in two to six weeks; runners are far quicker.
    - An overcrowded strawberry plant can be divided in early spring or early autumn. Pull apart the young outer crowns, each with roots, and discard the woody centre.
  planting_time:
    - Plant strawberries in early spring where winters are cold, or in late summer to autumn where they are mild.
    - Strawberries can be planted outside four to six weeks before the last frost, as soon as the soil is workable. Dormant bare roots need no protection. Harden off leafy greenhouse plants first, and cover them in a hard freeze.
    - {text: "In Florida and along the Gulf Coast, grow strawberries as a winter annual: plant from late September to early November and pick until spring. They usually die out in summer heat.", conditions: [North America]}
    - {text: "In India, plant strawberry from late September to October on the northern plains, in August–September around Mahabaleshwar, and in September–November in Meghalaya. Replace plants each year.", conditions: [South Asia]}
  plant_spacing: 30–45 cm
  row_spacing: 75–100 cm
  optimal_ph: {text: 6–6.8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.2, credit: FAO EcoCrop}
  optimal_temperature: {text: 11–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 6–28 °C, credit: FAO EcoCrop}
  hardiness_zone: 4–9
  height: 15–30 cm
  spread: 30–60 cm
  longevity: 3–5 years
  light: Strawberries need six to eight hours of sun a day.
  water:
    - Give strawberries about 25–40 mm of water a week, keeping the fruit dry.
    - Water potted strawberries when the top 2 cm is dry, often daily while fruiting, at the soil rather than over the crown and berries. In beds, soak once or twice a week.
  optimal_rainfall: {text: 600–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1700 mm, credit: FAO EcoCrop}
  soil:
    - Strawberries like well-drained loam rich in organic matter.
    - Good mulches for strawberries are straw, pine needles or fine bark, 3–5 cm deep and clear of the crowns. Rinsed seaweed works too. Cocoa shells grow a harmless mould, do little to acidify soil and are poisonous to dogs.
  frost_tolerance:
    - Dormant strawberries survive hard winters under straw, but open flowers are killed at about -1 °C.
    - Strawberry plants are unharmed by snow and spring frost, but open flowers and young fruit die at about -1 °C (30 °F). Cover them with fleece, a sheet or straw only if they are in bud or bloom.
    - To overwinter strawberries in pots where winters are hard, move them to an unheated garage or sink the pots in the ground once dormant, and keep them just moist. Cover beds with 10 cm of straw after the first hard frosts.
  fertilizer:
    - Feed strawberries a balanced fertiliser after harvest, and give potted plants a high-potash feed every two weeks from flowering.
    - A commercial strawberry crop needs about 80–100 kg N, 60–80 kg P2O5 and 80–100 kg K2O per hectare. Put phosphate and manure in the beds, and feed the rest in small weekly doses by drip, with more potash at fruiting.
  pruning:
    - Remove unwanted strawberry runners, and trim off old leaves after harvest.
    - Pinching off the first flowers of newly planted strawberries builds stronger plants.
    - Remove the flowers from newly planted summer-fruiting strawberries for their first season to get a bigger crop next year. On everbearing and day-neutral kinds, remove them for the first four to six weeks only. Leave the flowers on established plants.
    - Strawberry runners are the long, leafless stems with a baby plant at the end. Cut them off for bigger berries, especially in pots and the first year, or root two or three from each healthy plant as replacements.
    - To renovate a bed of summer-fruiting strawberries, cut the leaves to about 5–8 cm above the crowns straight after harvest, remove old and crowded plants, then feed and water. Do not shear everbearing kinds.
  harvest:
    - Pick strawberries when red all over, four to six weeks after flowering.
    - A strawberry is ready to eat when it is red right up to the cap, about four to six weeks after flowering or a week after it turns white. It does not sweeten after picking. Net it before it colours.
    - Strawberries planted this spring give only a few berries in their first year, everbearing kinds from midsummer. The first full crop comes the following year.
    - {text: "Strawberry season is June and July in the northern United States and Britain, December to March in Florida, and most of the year in California. All are picked by hand.", conditions: [North America, Europe]}
    - A strawberry takes about four to six weeks to grow from flower to ripe fruit. A plant raised from seed needs five months to a year to give its first berries.
  yield: A strawberry plant typically gives 250 g to 1 kg of fruit a season.
  storage:
    - Unwashed strawberries keep for three to seven days in the fridge.
    - Bare-root strawberry plants keep for one or two weeks in the fridge, in a loosely closed bag with barely damp paper round the roots. Do not stand them in water. For longer, pot them up temporarily.
    - If potted strawberry plants arrive before the bed is ready, keep them outside in light shade and water them. Pot bare roots temporarily if the wait is over two weeks.
  pests:
    - Strawberry pests include slugs, birds, spider mites, aphids and weevils.
    - "Something eating strawberries can be told by the marks: deep smooth holes with slime are slugs, pecks are birds, vanished fruit is squirrels, mice or chipmunks, and small pits are woodlice or beetles. Net or cage the bed, lift fruit on straw, pick promptly and use iron phosphate, following the label."
    - Fine webs and speckled leaves on strawberries mean spider mites. To clear them naturally, remove the worst leaves and hose the undersides every few days, or release predatory mites. Ordinary spiders are helpful and should be left.
    - A potted strawberry that suddenly wilts and lifts out with no roots has vine weevil grubs, white and C-shaped. Discard the compost, and treat other pots with beneficial nematodes in late summer.
    - Ants on strawberries are usually after aphids or fruit already damaged. Pick promptly, remove overripe berries and wash aphids off the leaves.
    - For pest control in garden strawberries, net against birds, keep fruit off the soil, trap slugs and pick daily. Remove old leaves and rotten berries, and hose off aphids and mites.
    - For pest control in a strawberry field, net against birds, collect white grubs and cutworms when making beds, and spray neem for aphids and thrips. Use spiromesifen or abamectin for red mites, following the label.
    - "If wild rabbits nest in a strawberry bed, keep dogs away and wait: the young leave in about three weeks. Then fence the bed with 60 cm of fine wire mesh. Discard fruit soiled by droppings."
  diseases:
    - Strawberries get grey mould, powdery mildew, leaf spot, anthracnose and root rots.
    - For disease control in garden strawberries, start with certified plants in drained soil, space them for air, mulch and water at the base. Remove mouldy fruit, and start a new bed elsewhere every three or four years.
    - For disease control in a strawberry field, plant healthy runners on mulched, raised beds and remove rotten fruit and old leaves. Use captan or azoxystrobin for fruit rot and leaf spot, and Trichoderma at planting against root rot, following the label.
  toxicity: Strawberry plants are not toxic to people, dogs or cats.
  pollination:
    - Strawberries are self-fertile, but bees give larger, better-shaped fruit.
    - Strawberries indoors need hand pollination. Brush round the whole centre of each open flower with a soft brush every day or two; missed parts give lopsided fruit. They also need a strong grow light.
  container:
    - Strawberries grow well in pots or baskets at least 20 cm deep.
    - "Strawberries do well in pots: allow one plant to a 20 cm (8 in) pot, three to a 30–35 cm one, or one every 20–25 cm in a planter. Use potting mix, give full sun, water often and feed fortnightly. A kiddie pool works if you drill plenty of drainage holes."
    - Strawberries in hanging baskets, towers and pocket pots dry out very fast, especially at the top. Put three plants in a 30–35 cm basket, choose day-neutral kinds, water daily and feed weekly in flower.
  transplanting:
    - Move young strawberry plants in early spring or early autumn, without burying the crown.
    - To move strawberries without wrecking the roots, water first, then lift each with a ball of soil about 15 cm wide on a cool day in early spring or early autumn. Replant at once with the crown at soil level. Some broken roots do no harm.
  time_to_harvest: 3–4 months from spring planting for day-neutral kinds, while summer-fruiting kinds crop fully the next year
  companions: Borage, lettuce and onions are traditional companions for strawberries; avoid ground that recently grew tomatoes or potatoes.
  weeds: Weed strawberry by hand and mulch it with straw or sheeting, after clearing perennial weeds before planting.
  symptoms:
    - When something is wrong with a strawberry plant, check the crown and soil. Crisp brown edges mean drought or fertiliser burn; wilting in wet soil, crown or root rot; purple spots, leaf spot; yellow leaves, hunger or lime. Remove dead leaves, uncover a buried crown and keep it evenly moist in sun.
    - A dried-up strawberry plant can be saved if its crown is still firm and pale inside. Cut off dead leaves, soak the pot for half an hour, and keep it moist in bright shade. New leaves show in two or three weeks; a soft or brown crown is dead.
    - Strawberry root rot shows as stunted, wilting plants with black, soft or rat-tailed roots and a reddish-brown core. Old roots are naturally dark outside but white within. Discard rotten plants, and replant in fresh, free-draining soil or a raised bed.
    - Strawberry plants look brown and dead after winter, which is normal. Small, folded, three-part green leaves from the centre of each crown are the new growth. Trim off the dead leaves, pull back the mulch, weed, and feed lightly.
    - Brown or purple spots on strawberry leaves are usually fungal leaf spot or scorch, and seldom serious. Remove marked leaves and water the soil only. Hard brown patches on the fruit come from frost, capsid bugs, thrips or anthracnose; pick those berries off.
    - Floppy strawberry stems are normal for runners and for stalks carrying fruit. If the leaves flop too, the plant is dry, waterlogged, newly moved or short of sun. Check the soil, and keep the crown clear of it.
    - Small or misshapen strawberries come from poor pollination, frost on the flowers, plant bugs, drought or old plants. Brush indoor flowers with a soft paintbrush, water as the fruit swells and renew plants every three years.
    - Strawberries with leaves and runners but no fruit are too young, too shaded or overfed with nitrogen, or lost their flowers to frost, which blackens the centres. Summer-fruiting kinds often wait until their second year.
    - Strawberries that go soft, brown and furry have grey mould. Pick off every bad berry, put straw beneath the fruit, thin the leaves and water in the morning at soil level.
    - Strawberry leaves that are yellow with green veins lack iron, from alkaline or waterlogged soil. Water less and use chelated iron or ericaceous feed. Evenly pale old leaves need a balanced feed.
    - Red strawberry leaves are normal in autumn and after cold, and on old leaves. If new growth is also reddish and stunted, feed the plant and check for rotten roots.
    - Brown, crisp edges on strawberry leaves come from drying out, hot wind or too much fertiliser. Trim them, flush pots with plain water and keep the moisture even.
    - Strawberry flowers with black centres were frosted and will not fruit. Later flowers are usually fine. Cover the plants on cold nights during bloom.
    - Strawberry leaves curling upward to show purplish, dusty undersides have powdery mildew. Remove the worst, improve airflow and use potassium bicarbonate or sulphur, following the label.
    - Water drops round the edges of strawberry leaves in the morning are guttation, and are normal. Blobs of froth are spittlebugs, which do little harm and hose off.
    - Green leaves sprouting from the surface of a strawberry are either seeds germinating early or a growth fault called phyllody. An odd fruit is harmless; remove a plant that also has green petals and stunting.
    - Sour or watery strawberries were picked early or ripened in shade or wet weather. Give full sun, wait until they are deep red, and water less as they ripen.
    - Bare-root strawberries that show no leaves after three weeks were probably dried out, mouldy or planted with the crown buried. Check that the crown is firm and at soil level; replace soft ones.
  taxonomy: The common European species of strawberry is the wild or woodland strawberry, Fragaria vesca. The garden strawberry, Fragaria × ananassa, is a hybrid of two American species that arose in France in the 1700s.
  shade_tolerance: Ordinary strawberries give few, sour berries with less than six hours of sun. Alpine strawberries crop well in part shade and make no runners.
  lifespan: Strawberry plants come back every year and crop best in their second and third. After that the berries shrink, so replace a third of the bed each year with rooted runners.
  temperature:
    - Strawberries stop flowering and may scorch above about 30 °C (86 °F). Mulch, water in the morning and shade them in the afternoon; everbearing kinds resume as it cools.
    - Strawberries grow best in a mild climate with sunny days of about 15–26 °C and cool nights, on well-drained, slightly acid soil. Coastal California has ideal conditions.
  reproduction: "Strawberries reproduce in two ways: asexually by runners (stolons), which root and form identical plants, and sexually by the seeds on the outside of the fruit, about 200 to a berry."
  drought_tolerance: Strawberry is sensitive to drought, above all at flowering and as the crop fills.
