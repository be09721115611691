name: raspberry
kind: crop
category: fruit
scientific_name: Rubus idaeus
aliases: [red raspberry, frambuesa, 树莓]
facts:
  description:
    - Raspberry is a suckering cane fruit whose ripe berries pull away hollow.
    - Raspberry canes are round with fine prickles, and the leaves have three or five leaflets with white undersides. Blackberries have ridged canes, stout thorns and green undersides. A picked raspberry is hollow, while a blackberry keeps its core.
    - A raspberry is a cluster of about 100 tiny fruits, each with a seed. It comes away hollow when picked, whereas a blackberry keeps its core.
    - "To tell a raspberry from a blackberry, pick it: a raspberry comes away hollow, while a blackberry keeps its core. Both are aggregate fruits made of many tiny drupelets."
  family: Rosaceae
  varieties:
    - Summer raspberries such as Tulameen fruit on second-year canes, while autumn kinds such as Heritage fruit on new ones.
    - Summer raspberries fruit on last year's canes for about a month. Autumn or everbearing kinds such as Heritage, Polka and Joan J fruit on new canes until frost, and are the easiest to prune.
  planting_method:
    - Plant certified raspberry canes shallowly along support wires and mulch them.
    - To grow raspberries, plant canes 45–60 cm apart in sun and rich, well-drained soil, beside wires or a fence. Mulch and feed in spring and water while fruiting. Cut out canes that have fruited, and dig up suckers that stray.
    - Support raspberries with posts and wires at about 75 cm and 1.5 m, tying in canes 10 cm apart. Autumn kinds need only a string along each side of the row.
  propagation:
    - Raspberries are increased by digging up healthy rooted suckers while dormant.
    - To get more raspberries, dig rooted suckers from healthy plants in early spring or autumn, cut them to 25 cm and replant. Black raspberries root from their cane tips instead.
  planting_time: Plant raspberries from late autumn to early spring.
  plant_spacing: 45–60 cm
  row_spacing: 1.8–3 m
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7.8, credit: FAO EcoCrop}
  optimal_temperature: {text: 17–23 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–28 °C, credit: FAO EcoCrop}
  hardiness_zone: 3–8
  time_to_bearing: 1–2 years
  height: 1.2–2 m
  longevity: 10–15 years
  crop_yield: 5–12 t/ha
  light: Raspberries crop best in full sun but take light shade.
  water: Give raspberries 25–40 mm of water a week from flowering to harvest.
  optimal_rainfall: {text: 800–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1700 mm, credit: FAO EcoCrop}
  soil: Raspberries need rich, well-drained soil and rot in wet ground.
  fertilizer: Feed raspberries with compost and a balanced fertiliser in early spring.
  pruning:
    - Cut the fruited canes of summer raspberries to the ground after harvest; cut all canes of autumn kinds down in late winter.
    - Autumn raspberries fruit in summer too if last year's canes were left standing; this is normal and is called double cropping. Cut those old canes out after picking. For one bigger autumn crop, cut every cane to the ground in late winter.
    - To prune raspberries of unknown type, remove only dead, grey canes and watch for a season. Summer kinds fruit on last year's canes, so cut out just the fruited ones; autumn kinds fruit at the tips of new canes and can all be cut in late winter.
    - Pinch new black raspberry canes at about 75 cm in early summer, and shorten the side shoots to 20–30 cm in late winter. Remove fruited canes after harvest.
  harvest:
    - Pick raspberries when they slip easily off the core.
    - Raspberries are ripe when they slip off the core with no tug. Pick every day or two when dry, and refrigerate unwashed for two or three days or freeze.
    - {text: "Raspberry season in North America and Europe is June and July for summer kinds, and August until frost for autumn kinds.", conditions: [North America, Europe]}
  storage:
    - Raspberries keep for two or three days in the fridge and freeze well.
    - Keep bare-root raspberry or blackberry canes cool, with the roots wrapped damp, for up to a week, or heel them into soil. Soak them for an hour before planting.
  pests:
    - Raspberry pests include spotted wing drosophila, raspberry beetle, cane borers and birds.
    - Small grubs in raspberries are raspberry beetle larvae, at the stalk end, or fruit fly larvae, in soft collapsing fruit. They are harmless if eaten. Pick daily, chill at once and remove overripe berries.
    - For pest control in garden raspberries, pick every day or two, bin overripe fruit, knock Japanese beetles into soapy water and cut out wilted or swollen canes. Net against birds, and never spray open flowers.
  diseases:
    - Raspberries get grey mould, cane blight, root rot and viruses.
    - For disease control in garden raspberries, plant certified canes in well-drained soil, keep rows narrow, and cut out fruited and spotted canes promptly. Replace stunted, crumbly-fruited plants on a new site.
  pollination: Raspberries are self-fertile and pollinated by bees.
  container:
    - Compact raspberries grow in pots at least 40 cm wide.
    - Raspberries grow in a pot 40–45 cm wide, with one dwarf plant such as Raspberry Shortcake or Ruby Beauty, or three autumn-fruiting canes. Water often, feed monthly and leave them outside in winter.
  toxicity: Raspberry fruit is safe for people and dogs.
  origin:
    - Raspberry comes from Europe, northern Asia and North America.
    - The leading producers of raspberry today are Russia, Mexico, Serbia and Poland.
    - California grows most of the fresh raspberries in the United States, and Washington most of those for freezing.
  uses:
    - Raspberry is grown for berries that are eaten fresh, frozen or made into jam.
    - Raspberries have about 52 calories and 6.5 g of fibre per 100 g, more fibre than most fruits, and are rich in vitamin C.
  companions:
    - Keep raspberries away from wild brambles and from ground that recently grew potatoes, tomatoes or strawberries, which share wilt with them.
    - Keep raspberries away from wild brambles and from ground that recently grew potatoes, tomatoes or strawberries, which share wilt. Plant black raspberries well apart from red ones, which can carry viruses to them.
  weeds: Clear perennial weeds before planting raspberry, then mulch and pull weeds by hand, as deep hoeing harms the roots.
  symptoms:
    - When something is wrong with a raspberry plant, wilting or crisp leaves usually mean dry roots or root rot in wet soil, yellow leaves with green veins mean lime, and pale speckles mean mites. Old canes die naturally after fruiting. Cut out dead canes, mulch, water evenly and watch for new shoots from the base.
    - Raspberry leaves that shrivel or wilt soon after planting are suffering drought, transplant shock, wind or frost. Soak the roots, mulch and shade for a week, but do not keep them sodden. Even if the old cane dies, new ones often come from the roots.
    - Raspberries that dry up without ripening are usually on canes damaged by cane blight, borers or winter cold, or are short of water in heat. Look for dark or swollen patches lower down, cut those canes out at the ground, thin the rest and water deeply.
    - "Raspberry bushes that seem to have gone may just be late: each cane lives two years, and new ones emerge by late spring. If none come, the roots have probably rotted in wet soil or been eaten. Replant in a raised, drained bed elsewhere."
    - Green shoots at the base of raspberry canes are the new canes and belong above ground; set the roots only 5–8 cm deep. Rough, corky lumps on canes or roots are crown gall, and such plants should be removed.
    - Small, crumbly raspberries come from poor pollination, drought or virus in old plants. If it happens every year, replace them with certified canes on a new site. Wild brambles seeded by birds can also invade a patch with smaller fruit.
    - White or tan segments on raspberries and blackberries are sunscald from hot, bright weather. The fruit is safe to eat. Afternoon shade and steady water reduce it.
    - Yellow raspberry leaves with green veins mean iron or manganese shortage on alkaline or wet soil; use chelated iron and mulch. Yellowing on canes that have fruited is natural. Mottled, stunted plants have a virus and should go.
    - A raspberry cane tip that suddenly wilts, with two rings of punctures below, has cane borer. Cut it off about 15 cm below the rings and bin it.
    - Raspberries with no fruit are usually summer-bearing kinds in their first year, or had all their canes cut down in winter. Leave this year's green canes to fruit next summer.
    - Bare-root raspberry canes often look like dead sticks for six to eight weeks. The important growth comes from below ground, so keep the soil moist and do not hoe near them.
    - Purple patches or grey-centred spots on raspberry canes are spur blight or cane spot. Cut out the worst canes, thin the rest and avoid excess nitrogen. Brown, peeling bark on second-year canes is normal.
  frost_tolerance:
    - Newly planted raspberries and blackberries are not harmed by a late snow or light frost. Soft new leaves may blacken but regrow. Mulch the roots, and cover leafy plants only in a hard freeze.
    - Raspberry canes that fail to leaf at the top in spring were killed back by winter cold. Cut them to the highest live bud; the lower part still fruits and the roots send up new canes.
    - Raspberry is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  control: To stop raspberries spreading, mow or spade off suckers outside the row several times a season, or sink a barrier 45–60 cm deep. Keep the row about 45 cm wide.
  transplanting: Move raspberries while dormant, choosing young outer canes with good roots and cutting them to about 25 cm. Plant no deeper than before and water well.
  drought_tolerance: Raspberry is sensitive to drought, above all at flowering and as the crop fills.
  shade_tolerance: Raspberry tolerates light shade, though the crop is smaller and later than in full sun.
  reproduction: Raspberries reproduce by suckers from their spreading roots, and by seeds, which birds disperse. Each cane lives two years, while the roots live on.
  temperature: Raspberries grow best in a temperate climate with cold winters and cool, moist summers. Their wild habitat is woodland clearings and edges.
