name: fruit tree
kind: practice
category: growing system
aliases: [home orchard, backyard orchard]
facts:
  description:
    - Fruit trees for gardens are usually a named variety grafted on to a rootstock that sets their size. Dwarf trees crop in two to four years and are the easiest to prune, net and pick.
    - To tell whether a garden tree is a fruit tree, watch its blossom and what follows. Apples have pink-budded clusters and downy leaves, pears white clusters and glossy leaves, cherries banded bark, and peaches long narrow leaves. Eat nothing until it is identified.
    - Fruit tree rootstocks set the final size. For apples, M27 gives about 1.5–2 m, M9 2.5 m, M26 3 m and MM106 4–5 m. The fruit is full-sized on all of them.
  planting_method:
    - To grow fruit trees, choose disease-resistant varieties that suit your winters and pollinate each other. Plant while dormant in full sun and drained soil, with the graft above ground. Stake, mulch, guard the trunk, water weekly for two summers and prune yearly.
    - To plant a bare-root fruit tree, soak the roots, dig a hole twice their spread but no deeper, and refill with the same soil, keeping the graft 5–10 cm above ground. Water in, stake dwarf trees and mulch.
    - A leaning young fruit tree can be pulled upright gradually when the soil is moist and tied to a stake with a soft, broad tie. Dwarf apples need a permanent stake; others only for a year or two.
    - Fruit trees do well in a front garden with six hours of sun. Choose dwarf, disease-resistant kinds such as persimmon, fig, serviceberry, sour cherry or citrus. Keep them 3 m from paths, drives and pipes, as fallen fruit stains and draws wasps, and check local rules.
    - Do not plant a fruit tree leaning out over a slope for easier picking. New growth turns upright anyway, and a cropping tree can lever its roots out. Plant it upright on a dwarfing rootstock and tie the young branches down instead.
  pruning:
    - Newly planted or newly grafted fruit trees may be left to flower, but pick off the young fruit for the first year or two so that they build roots and branches. On new grafts remove the blossom too. A sturdy tree can keep a few fruits in its second or third year.
    - Shoots from the base of a fruit tree or below the graft are rootstock suckers. Cut or tear them off flush at any time of year; it does no harm, and left alone they take over. Remove low branches just outside the collar, without wound paint.
    - To renovate a neglected, overgrown fruit tree, remove dead and diseased wood first, then crossing and crowded limbs, taking no more than a quarter of the canopy a year over three years. Do apples and pears in winter, and cherries and plums in summer.
    - "Thin tree fruit about six weeks after bloom: apples and pears to one or two a cluster, peaches to 15–20 cm apart and plums to 5–8 cm. It gives larger fruit, saves branches and prevents a blank year. Cherries need no thinning."
    - Prune apples and pears in late winter, peaches at bud swell, and cherries, plums and apricots in dry summer weather. Remove dead or broken wood at any time. Avoid pruning in autumn, and leave cuts unpainted.
    - Water sprouts, the straight upright shoots that follow hard pruning of a fruit tree, bear little fruit. Rub or cut most of them out in summer, and prune more lightly in winter.
    - To keep a fruit tree small, cut it to about knee or waist height at planting and shorten the new growth by half each midsummer. Summer pruning curbs vigour, while winter pruning stimulates it.
    - On a multi-graft or fruit salad tree, label each variety and prune the strongest hardest so that it does not take over. Never cut a limb back behind its graft, and face the weakest towards the sun.
    - Fat, rounded buds on a fruit tree are flower buds, and slim, pointed ones make leaves. Apples, pears and cherries bear mostly on short spurs, and peaches on last year's shoots, so prune to keep those.
    - If a young fruit tree forks into two equal leaders in a tight V, remove or shorten one while it is small, as such forks split under a crop. Spread narrow side branches to 45–60 degrees with ties or spacers.
  symptoms:
    - A fruit tree with no blossom is usually too young, shaded, overfed, pruned too hard, short of winter chill or resting after a heavy crop. Blossom without fruit means spring frost or no pollination partner.
    - "Fruit trees normally shed many small fruitlets in early summer, called June drop. It needs no action. Cut a few open: grubs or tunnels mean pests, and heavy later drop suggests drought."
    - "To tell whether a leafless fruit tree is dead, scratch the bark on twigs and then the trunk: green and moist is alive, brown and dry is dead. Wait until early summer. If it sprouts only below the graft, the variety is lost."
    - A swelling or kink low on the trunk of a fruit tree is the graft union and is normal. Keep it 5–10 cm above the soil and remove shoots from below it.
    - Green, grey or yellow lichen and moss on a fruit tree are harmless and need not be removed. A heavy coat goes with damp air and slow growth, so prune for light, and mulch and feed a weak tree.
    - A fruit tree with bark chewed or torn off usually survives if less than about a quarter to a third of the way round is lost. Trim loose edges, leave it unpainted and fit a mesh guard. A fully ringed trunk dies above the wound unless bridge-grafted.
    - When a fruit tree branch breaks under its crop, saw it off cleanly just outside the collar and leave the wound bare. Thin the remaining fruit and prop other heavy limbs.
    - A fruit tree that leafs out late and patchily, with straggling bloom, after a mild winter has had too little chill. Replace or graft it with a low-chill variety if it happens most years.
    - A few flowers on a fruit tree in autumn are a response to summer drought or leaf loss followed by mild, wet weather. It is harmless, and most buds still open in spring.
    - Brackets or mushrooms growing from a fruit tree's trunk show decay inside, which cannot be cured. The tree may crop for years. Remove dead limbs, and have it inspected if it could fall on a building or path.
    - Neat rows of shallow holes in a fruit tree's bark are made by sapsuckers and are usually tolerated. Scattered holes with sawdust or gum are borers, which attack stressed trees, so water well and protect the trunk.
    - Blossom or leaves on a newly planted fruit tree that open and then wither mean that the roots are not yet supplying water, or were frosted or waterlogged. Check the soil, remove flowers and fruit, and do not feed. It often releafs.
    - A young fruit tree that is not growing is usually competing with grass, short of water, planted too deep or carrying fruit too soon. Mulch a metre-wide circle, expose the root flare, water weekly and feed in spring.
    - A young fruit tree that keeps its dead or green leaves into winter is usually just late to harden, after a mild autumn or late feeding. Leave it; they drop by spring.
  weeds: Mulch is the best way to keep grass and weeds from fruit trees and bushes, including citrus. Lay cardboard and 8–10 cm (3–4 in) of wood chips or straw out to the branch tips, 15 cm clear of the trunk. Living ground covers compete with young plants.
  pests:
    - To protect fruit trees from animals, ring each with 1.8 m (6 ft) wire fencing against deer, fit a fine mesh trunk guard against rodents, and net or bag the fruit against birds and squirrels. Elk need a 2.4 m or electric fence. Repellents help only briefly.
    - For pest control in home fruit trees, clear fallen fruit weekly, apply dormant oil in late winter against scale and aphid eggs, and bag fruitlets or hang traps for moths. Never spray insecticide during blossom, and use only products listed for that fruit, following the label.
    - Ants running up a fruit tree are usually tending aphids or scale on the shoots. They do not harm the tree themselves. Wash off the pests, and put a sticky barrier on a band round the trunk.
    - Silk tents in fruit tree branches hold tent caterpillars or webworms. Pull them out with a stick in the evening and drop them in soapy water; never burn them on the tree. Bt kills young ones, following the label.
    - Squirrels strip fruit trees just before ripening. A 60 cm metal collar set 1.5–2 m up works if they cannot jump in from fences or other trees. Otherwise cage small trees or pick early.
  diseases: For disease control in home fruit trees, plant resistant varieties, prune for an open canopy, and remove cankers, mummified fruit and fallen leaves. Fungicides protect only if applied before infection, mostly from bud break to just after petal fall, following the label.
  container:
    - "Fruit can be grown on a sunny balcony or condo terrace: strawberries, dwarf blueberries, figs, and dwarf apples, peaches or citrus in 40–50 cm pots. Indoors, only citrus such as calamondin or Meyer lemon is realistic, with a very bright window or grow light."
    - A dwarf fruit tree in a pot needs a container 45–60 cm wide, loam-based mix, regular water and feed, and root pruning every two or three years. Hardy kinds must spend winter in the cold, with the pot insulated.
  temperature: Chill hours are the winter hours at about 0–7 °C (32–45 °F) that a fruit tree needs to bloom properly. Most apples and cherries need 700–1,000 and peaches 600–900. In mild winters choose low-chill varieties; in cold areas these flower too early.
  frost_tolerance:
    - Open fruit blossom is damaged at about -2 °C (28 °F), while tight buds stand several degrees more. Cover small trees with fleece to the ground overnight. Flowers with black centres are lost, but the tree is unharmed. Snow alone does little damage.
    - Protect young fruit trees in winter with a mesh guard against rabbits and voles, reaching above the snow line, and white wrap or diluted white latex paint against sunscald. Keep mulch off the trunk.
  storage: If bare-root fruit trees cannot be planted at once, keep the roots damp and wrapped in a cold, frost-free shed for up to a week, or heel them into soil in shade. Soak the roots for an hour or two before planting.
  fertilizer: Feed fruit trees once in early spring with compost or a balanced fertiliser spread under the branches. Skip it if shoots grew more than about 30–45 cm last year. Put no strong fertiliser in the planting hole, and do not feed after midsummer.
  water: Give a newly planted fruit tree 20–40 litres (5–10 gallons) once a week in dry weather, soaked in slowly, and more often in heat or sand. Lawn sprinklers are not enough. Check that the soil is not already wet.
  varieties:
    - {text: "Fruits that do well in much of Texas include figs, blackberries, pomegranates, persimmons, jujubes, fire blight-resistant pears, and peaches and plums matched to local chill hours. Satsumas suit the south and coast, and rabbiteye blueberries the acid east.", conditions: [North America]}
    - The easiest fruits for a beginner are strawberries, autumn raspberries, thornless blackberries, currants and figs, then pears and sour cherries. Peaches, apricots and sweet cherries need the most care.
  companions: Under and near fruit trees plant shallow-rooted, low flowers and herbs such as chives, alyssum, calendula, yarrow or daffodils. Keep a metre round the trunk clear and avoid digging through roots.
  transplanting: Winter is the right time to transplant a deciduous fruit tree, while it is dormant and the soil is not frozen or sodden; in very cold areas wait for early spring. Dig a wide root ball, replant at the same depth, stake, and water all the next summer. Move citrus in spring.
  pollination: Peaches, nectarines, sour cherries, most apricots, figs and citrus fruit alone. Apples, pears, most sweet cherries and Japanese plums need a different variety of the same fruit, flowering at the same time within about 30 m.
  propagation:
    - Fruit trees grown from pips or stones do not come true, take five to ten years to bear and grow large. Peaches, apricots and many citrus come closest to the parent. Temperate kinds need two to four months of moist chilling to sprout.
    - "Fruit trees graft only on to close kin: apple on apple, pear on pear or quince, and citrus on citrus. Peaches, plums, apricots and almonds often take on each other, but cherries need a cherry stock."
  spacing: Allow about 2.5–3 m between dwarf fruit trees, 4–5 m for semi-dwarf and 6–9 m for full-sized ones, and half that from fences. Cordon apples and pears need only 60–90 cm.
  soil:
    - In heavy, wet clay, plant fruit trees on a mound 30 cm high and over a metre wide, rather than in an enriched hole that fills with water. Pears and plums tolerate clay best, and cherries and peaches least.
    - Roots of a fruit tree exposed by digging or erosion should be covered again promptly with soil and mulch, with torn ends cut clean. Do not raise the soil level against the trunk.
  shade_tolerance: Most fruit trees need six hours of sun. For part shade choose sour cherries, cooking apples, pawpaws, serviceberries, currants, gooseberries or raspberries.
  planting_time: Plant bare-root fruit trees while dormant, from late autumn to early spring, choosing spring where winters are severe. Potted ones can go in whenever the soil is workable, but need much more water in summer.
  toxicity: Fruit from a tree with scab, rust, leaf curl or fire blight is safe to eat, since these diseases do not affect people. Discard rotten or mouldy fruit, and do not eat any from a tree treated with a product not listed for food crops.
  harvest: Grafted fruit trees take about 2–4 years after planting to bear for peaches, citrus and dwarf apples, 3–6 for plums and cherries, and 4–7 for pears and full-size apples. Figs may crop in 1–2 years. Trees from seed take 5–15.
