name: citrus
kind: crop
category: fruit
scientific_name: Citrus
aliases: [citrus tree, cítrico, 柑橘]
facts:
  description: Citrus are evergreen trees of warm climates, including oranges, mandarins, lemons, limes and grapefruit.
  family: Rutaceae
  flowering: Citrus bear fragrant white flowers mainly in spring, and in several flushes in the tropics.
  origin:
    - Citrus come from southern and eastern Asia.
    - The leading producers of citrus today are China, Brazil and India.
  uses: Citrus fruit is eaten fresh, juiced or preserved, and the peel gives flavouring oil.
  planting_method:
    - Plant certified disease-free citrus at the depth it grew in the nursery, with any graft well above the soil.
    - The main cultural practices in citrus are to plant disease-free budded trees 5–6 m apart on drained land, remove rootstock shoots and water sprouts, and manure two or three times a year with zinc sprays. Keep water off the trunk and paint it with Bordeaux paste. Prune dead wood after harvest and protect each flush from pests.
    - Bahar treatment makes citrus flower in one chosen season. Withhold water for four to six weeks until leaves wilt slightly, then prune dead wood, manure and resume irrigation lightly. Flowers follow in about a month. Do not stress young or weak trees.
  propagation:
    - Citrus are usually budded onto rootstocks; pips sprout easily if sown fresh but may take 5–15 years to fruit.
    - Two or three stems from one citrus seed are normal, since many citrus seeds hold several embryos, most of them clones of the parent. Keep the strongest, or tease them apart into separate pots when they have a few leaves.
    - To root a citrus cutting, take a 10–15 cm semi-ripe shoot, keep two or three leaves, dip it in rooting hormone and set it in damp coir and perlite. Cover it and keep it bright at about 25 °C (77 °F). Roots take six to twelve weeks; lemons and limes are easiest.
    - Citrus is grafted mainly by T-budding. In spring or after the rains, when bark slips, set a bud from a healthy tree 20–25 cm up a pencil-thick rough lemon or Rangpur lime seedling and wrap it. Cut the stock back once the bud grows. Wedge grafting also works well for mandarin.
    - Citrus grown from a pip usually takes 7–15 years to flower and is thorny and vigorous; Key lime and calamondin are quicker. For fruit in a year or two, buy a grafted tree or graft the seedling.
    - The main rootstocks for citrus are rough lemon, which is vigorous but prone to root rot; Rangpur lime, which stands drought, salt and tristeza; and trifoliate orange, for cold hills and Phytophthora.
  planting_time:
    - Plant citrus in spring after frost, or at the start of the monsoon.
    - {text: "In India, plant citrus with the monsoon in June–September, or in February–March in the irrigated north. Keep the bud union 15–20 cm above the soil.", conditions: [South Asia]}
  plant_spacing: 4–7 m
  optimal_ph: 6–7.5
  optimal_temperature: 20–32 °C
  hardiness_zone: 9–11
  time_to_bearing: 3–5 years for budded trees
  longevity: 30–60 years
  light:
    - Citrus need six to eight hours of direct sun a day.
    - {text: "Indoor citrus needs six or more hours of direct sun, and in northern winters a grow light for 10–12 hours. In dim light keep it cool, about 10–15 °C (50–60 °F), or it drops its leaves.", conditions: [indoors]}
  water:
    - Water citrus deeply when the top 5 cm of soil is dry, and never leave the roots standing in water.
    - Citrus drop leaves and young fruit after drought, overwatering or a sudden change of temperature.
    - Water potted citrus deeply when the top 3–5 cm is dry, about weekly in summer and much less in winter, and never leave it standing in water. Leaves cupping inward mean thirst; yellow, dropping leaves in damp mix mean too much.
    - Irrigate a citrus orchard every 7–10 days in summer and 15–20 days in winter, by drip or a double ring that keeps the trunk dry. Do not let it dry between fruit set and harvest, and drain it in the monsoon.
  soil:
    - Citrus need well-drained loam or sandy loam that is not salty.
    - A good mix for potted citrus is about two parts potting compost to one part fine bark and perlite or grit. Avoid garden soil and moisture-control mixes, and keep the top roots at the surface.
  frost_tolerance:
    - Citrus are frost-tender, so cover them or bring them inside when it falls below about 0 °C.
    - Bring potted citrus in before nights fall below about 5–7 °C (40–45 °F), after a week or two in shade to limit leaf drop. Move it out again gradually after the last frost. Leave frost-damaged wood until new growth shows what is dead.
    - To protect a citrus tree in the ground from a freeze, water the soil beforehand and cover it to the ground with frost cloth. Wrap the trunk of young trees above the graft. Limes and lemons suffer first; satsumas and kumquats are hardiest.
  fertilizer:
    - Feed citrus three times from early spring to late summer with a nitrogen-rich fertiliser containing magnesium, zinc and iron.
    - A mature orchard citrus tree typically gets 400–800 g N, 200–400 g P₂O₅ and 300–600 g K₂O a year in split doses; go by a soil test.
    - Keep feeding a citrus tree while it flowers, as blossom and young fruit need the nutrients. Use a citrus fertiliser at the normal rate on moist soil, and water evenly.
    - A bearing citrus tree of six years or more needs about 40–50 kg of farmyard manure, 600 g N, 200–300 g P2O5 and 300–400 g K2O a year. Split it before flowering, after fruit set and in the rains, under the canopy edge. Young trees get a sixth for each year of age.
    - Feed potted citrus with a high-nitrogen citrus fertiliser containing iron, magnesium, manganese and zinc, regularly from spring to early autumn and lightly in winter. Trees in the ground take three feeds, from late winter to late summer.
    - For micronutrients in a citrus orchard, spray zinc sulphate with manganese, iron and magnesium, or a ready citrus mixture, on the spring and monsoon flushes, following the label. Zinc shortage, with small mottled leaves, is the commonest.
    - A bearing citrus orchard typically gets 120–200 kg N, 40–60 kg P2O5 and 100–180 kg K2O per hectare a year; go by a soil test.
  pruning:
    - Prune citrus lightly after harvest or in early spring, removing dead wood, water shoots and suckers below the graft.
    - Prop or tie up a citrus branch that is bending hard under fruit, using a padded stake. On a small, young tree also thin to a few fruits, so that it does not snap or stall.
    - Remove the fruit from a newly bought or very small citrus tree for the first year or two, or keep only two or three, so that it builds branches. The flowers can stay for their scent.
    - Prune a citrus orchard just after harvest, taking out dead, diseased and crossing wood, water sprouts and any shoots below the bud union. Keep the lowest 50–60 cm of trunk clear, and spray copper afterwards, following the label.
    - Garden citrus needs little pruning. Remove dead wood, suckers below the graft and branches touching the soil, in spring. Do not open the canopy much, as exposed bark sunburns.
  harvest:
    - Pick citrus by taste, as the fruit does not sweeten off the tree.
    - Judge citrus by taste, not colour, as rind stays green in warm nights and may colour before the fruit is sweet. It does not ripen after picking and keeps for weeks on the tree.
  storage: Citrus fruit keeps for about a week at room temperature and two to four weeks in the fridge.
  pests:
    - Citrus pests include leaf miner, psyllid, scale insects, mealybugs, aphids, mites and swallowtail caterpillars.
    - Infestations on home citrus are usually scale (brown bumps), mealybugs (white fluff), aphids or spider mites. Wash the tree, wipe off what you can, and coat it with horticultural oil or insecticidal soap, repeating and following the label. Control ants, and avoid spraying open flowers or in heat.
    - For pest control in a citrus orchard, spray each new flush with neem or horticultural oil, or thiamethoxam outside bloom, against psylla, leaf miner and aphids, following the label. Hand-pick caterpillars, clear and plug borer holes, and bury fallen fruit.
    - For fruit-sucking moth in orange, sweet lime or pomegranate, which pierces ripening fruit at night, destroy fallen fruit and clear Tinospora creepers nearby. Bag or net the fruit, catch moths by torchlight and harvest promptly.
    - For blackfly and whitefly on citrus, which lead to black sooty leaves (kolshi), prune crowded branches and avoid excess nitrogen. Spray neem oil or imidacloprid under the leaves when nymphs hatch on new flushes, following the label.
    - For mites on citrus, which turn the rind rusty or silvery, irrigate well in summer and spray wettable sulphur, horticultural oil or propargite on young fruit, following the label. Never apply sulphur and oil close together.
    - For scale and mealybug in a citrus orchard, prune infested twigs and branches that touch the ground, control ants and spray horticultural oil thoroughly, following the label.
    - For slow decline caused by citrus nematode, use clean nursery plants and apply neem cake with Purpureocillium or Pochonia to the basins, following the label. Manure well and grow marigold between the trees.
    - Caterpillars like bird droppings on citrus are swallowtail larvae. A large tree can spare the leaves; pick them off a small one.
    - For fruit fly in mandarin or kinnow, hang methyl eugenol traps from about two months before harvest, use bait sprays, following the label. Bury fallen fruit deeply every few days and harvest on time.
  diseases:
    - The main citrus diseases are greening, canker, gummosis, root rot and tristeza.
    - For disease control in a citrus orchard, use certified plants, prune dead and cankered twigs and spray copper oxychloride before and after the rains, following the label. Paint trunks with Bordeaux paste against gummosis, and remove trees with greening.
    - For scab on lemon or mandarin, which makes corky warts on leaves and fruit, prune affected twigs and spray Bordeaux mixture or carbendazim on the new flush and at fruit set, following the label.
    - For powdery mildew on hill mandarin, remove water shoots and spray wettable sulphur as new flushes emerge, following the label. Untreated, it causes leaf and fruitlet fall.
    - Tristeza virus causes dieback, pitted stems and small fruit in citrus, especially acid lime, and has no cure. Remove declining trees, control aphids, and plant certified stock on a tolerant rootstock such as Rangpur lime.
    - For disease control in home citrus, keep the trunk dry and clear of mulch, never overwater, prune out dead twigs and buy certified trees. Report lopsided bitter fruit with blotchy leaves, or corky haloed spots, as greening and canker are regulated in many places.
    - For moss and lichen on hill citrus trunks, rub them off with sacking after harvest, open the canopy and paint the trunk with Bordeaux paste or lime.
  toxicity:
    - Citrus fruit is safe for people, but the peel and leaves can upset dogs and cats.
    - If a systemic insecticide for ornamentals was put on a potted citrus by mistake, scoop it out or repot, and do not eat that season's fruit. The tree is not spoilt for good. Ring the maker's number on the label for advice on later crops.
  pollination:
    - Most citrus are self-fertile, so one tree will fruit.
    - Most citrus is self-fertile, so one tree is enough. Indoors, dab each open flower with a small paintbrush to improve the set.
  container:
    - Grow dwarf citrus in a 40–60 cm pot of free-draining mix, and overwinter it in a bright, frost-free room.
    - To grow citrus in a pot, use a free-draining mix and give six to eight hours of sun, outdoors in summer. Water thoroughly when the top 3–5 cm is dry, and use a citrus feed from spring to autumn. Overwinter it bright and cool, away from radiators.
  transplanting:
    - Repot or move citrus in spring, keeping the root ball whole.
    - Repot citrus every two or three years in spring, one size up, loosening circling roots. Some leaf drop afterwards is normal. Fabric and air-pruning pots suit it well but dry out faster.
  varieties:
    - Well-known kinds of citrus include orange, mandarin, lemon, lime, grapefruit and pomelo.
    - Citrus that give fruit in summer include Valencia oranges, limes, Eureka and Meyer lemons, calamondin, and late mandarins such as Gold Nugget. Most other kinds ripen in winter.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young citrus trees, with the mulch clear of the trunk.
  companions:
    - Low legumes such as cowpea or clover can be grown between young citrus trees, kept well clear of the trunks.
    - Good intercrops in young citrus are pea, French bean, cowpea, gram and soybean. Avoid cotton, sugarcane, berseem, tomato and ginger, which bring pests, too much water or root damage.
  symptoms:
    - When a home citrus tree looks unwell, yellow leaves with green veins mean iron, zinc or manganese shortage; evenly pale leaves, too little nitrogen; yellowing and drop in wet soil, root rot; and sticky leaves, scale. Correct the watering first, then use a citrus fertiliser with trace elements.
    - Bleached, tan or white patches on citrus leaves after a move outdoors are sunburn. Marked leaves stay marked but the tree is fine. Give it light shade for two weeks, then increase the sun gradually.
    - Crumpled, curled new citrus leaves are usually caused by leaf miners, which leave silvery trails, or by aphids or thrips. Mature trees are not harmed, so leave the leaves on. Protect new flushes on young trees with horticultural oil or spinosad, following the label.
    - Dark red or purple new leaves are normal on finger limes, lemons and some other citrus. They turn green as they mature.
    - Citrus growth that looks different from the rest, with three-part leaves or big thorns, is usually a rootstock sucker. If it starts below the graft, cut it off flush. Extra-large leaves on shoots above the graft are just vigorous growth.
    - "Brown, woody streaks spreading up a young green citrus stem are normal bark forming, and a knot low on the trunk is the graft. Soft, dark, cracked or gummy bark at the base is foot rot: keep it dry and clear of soil and mulch."
    - Citrus trees normally drop most of their flowers and many pea-sized fruits. Losing all of them points to uneven watering, dry indoor air, weak light or hunger. Water steadily and brush indoor flowers with a paintbrush.
    - "Citrus dropping green leaves has had a sudden change: a move indoors, a draught, a radiator, or a dry spell followed by a soaking. Keep light, warmth and water steady, and it releafs in a month or two."
    - Sticky citrus leaves or a sticky floor beneath mean scale insects, mealybugs or aphids. Look along the midribs and stems, wipe them off and apply horticultural oil, repeating and following the label.
    - Fine pale speckling and webs on indoor citrus are spider mites, thriving in dry, heated air. Shower the tree weekly and use insecticidal soap or oil, following the label.
    - Thorns are normal on lemons, limes and young or seed-grown citrus, and can be clipped off. Remove a thorny shoot entirely only if it comes from below the graft.
    - Oranges and lemons split when heavy water follows heat and drought. Remove split fruit, mulch and water evenly. Thick, puffy rind comes from young trees or too much nitrogen.
    - Citrus twigs dying back from the tips follow cold, drought, root rot or heavy cropping. Cut to green wood and correct the watering. Feed only once new growth appears.
    - Yellow leaves in a citrus orchard usually mean zinc or iron shortage (young leaves with green veins), nitrogen shortage (old leaves evenly pale), or waterlogging and root rot (yellow veins). Lopsided blotches suggest greening. Drain, manure and spray micronutrients before blaming disease.
    - Curled citrus leaves with silvery trails have leaf miner; sticky, puckered shoots have aphids or psylla; leaves rolled inwards without insects are thirsty. Spray neem or horticultural oil on each new flush, following the label. Water regularly.
    - Root rot in potted citrus shows as dull, wilting, yellow-veined leaves in damp mix, and roots whose skin slides off. Trim them, repot into a snug pot of gritty mix, and keep it warm and on the dry side.
    - A citrus tree covered in flowers but with few leaves is stressed, often by root trouble or a move. Remove most of the flowers and fruit, and correct the light and watering.
    - Brown, silvery or scabby marks on the rind of home-grown citrus come from thrips, rust mites, wind rub or scab. The flesh is unaffected and fine to eat.
  temperature: Move potted citrus outside when nights stay above 10 °C (50 °F), starting with two weeks in bright shade. Check the water more often outdoors, and shade black pots so that the roots do not overheat.
  shade_tolerance: Citrus does not tolerate shade, and crops poorly with less than six hours of sun.
