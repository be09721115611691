name: apple
kind: crop
category: fruit
scientific_name: Malus domestica
synonyms: [Malus pumila]
aliases: [apple tree, seb, सेब, manzana, manzano, 苹果, granny smith, red delicious, honeycrisp]
facts:
  description:
    - Apple is a deciduous tree of cool climates, grown for its crisp fruit.
    - An apple has five seed chambers and usually five to ten seeds, or pips. The seeds sprout after two or three months of moist cold but do not grow into the same variety. They hold a little amygdalin, which releases cyanide if many are chewed; a few swallowed whole are harmless.
    - An apple is a pome fruit in the rose family, and floats because about a fifth of it is air. There are over 7,500 varieties. Washington State grows the most in the United States, and a US bushel weighs about 19 kg (42 lb).
    - The life cycle of an apple tree runs from seed to seedling, sapling and bearing tree. Each year it rests in winter, blossoms in spring, swells its fruit in summer and ripens it in autumn before the leaves fall.
    - The flesh of an apple grows mainly from the base of the flower, and only the core from the ovary, so it is called a false or accessory fruit. The parts are the stalk, skin, flesh, core, seeds and calyx.
  family: Rosaceae
  flowering: Apple trees blossom in mid to late spring.
  origin:
    - Apple descends mainly from wild trees in the mountains of Central Asia.
    - The leading producers of apple today are China, the United States, Turkey and Poland.
    - Washington grows about two-thirds of the apples in the United States, followed by New York and Michigan. Poland leads the European Union, and Jammu and Kashmir leads India.
    - Jammu and Kashmir grows about three-quarters of India's apples, followed by Himachal Pradesh and Uttarakhand.
  uses:
    - Apples are eaten fresh, cooked, dried or pressed for juice, cider and vinegar.
    - Apple wood is hard and fine-grained, and is used for smoking meat, turning, tool handles and sweet-smelling firewood.
    - A medium apple has about 95 calories and 4 g of fibre, much of it in the skin, with some vitamin C. Cut apples turn brown because an enzyme reacts with the air; lemon juice slows it.
    - Apple juice is made by milling the fruit to a pulp and pressing it; about 1.5–2 kg of apples give a litre. Fermenting the juice gives cider, and fermenting that again gives cider vinegar.
  varieties:
    - Popular apples include Gala, Fuji, Honeycrisp, Golden Delicious and Granny Smith; Anna and Dorsett Golden suit mild winters.
    - {text: "In the Himalayas of India, the main apples are Royal Delicious, Red Chief, Oregon Spur, Gala, Fuji and Golden Delicious. For warm, low areas choose low-chill Anna, Dorsett Golden or HRMN-99.", conditions: [South Asia]}
    - Disease-resistant apples for low-spray gardens include Liberty, Enterprise, GoldRush and Pristine. For mild winters choose Anna or Dorsett Golden, which need only about 100–300 chill hours and pollinate each other.
    - An unknown apple variety can be named only from ripe fruit. Take three typical apples with stalks and a leafy shoot to an apple day or extension office. A seedling tree has no variety name.
  planting_method:
    - Plant a grafted apple tree in a wide hole with the graft 5–10 cm above the soil, then stake, water and mulch it.
    - To grow apples at home, plant two disease-resistant varieties on dwarfing rootstocks in full sun, 2.5–4 m apart. Stake, mulch and water for two summers, prune each winter and thin the fruit in early summer. Expect apples in two to four years.
    - {text: "For planting apple in the Indian hills, dig 1 m pits a month ahead and set dormant grafts in December–February, with the union 20–25 cm above ground. Space seedling-rooted trees 6–7 m apart and dwarf ones 1.5–3 m. Make a quarter to a third of the trees pollinisers, such as Golden Delicious or Gala.", conditions: [South Asia]}
    - {text: "High-density apple in India uses feathered trees on M9 rootstock at about 3 × 1 m, with a trellis, drip irrigation and hail net. It crops from the second or third year but needs deep, fairly level, irrigated land.", conditions: [South Asia]}
  propagation:
    - Apples are grafted or budded onto rootstocks, because pips do not grow true to the parent.
    - Apple pips sprout after two to three months of moist chilling in a fridge.
    - Sprouted apple seeds should go 1 cm deep into their own pots, in strong light, kept moist but not wet. Harden them off after frost, pot on as they grow and let them spend winter outdoors. They fruit in six to ten years, and the apples will differ from the parent.
    - To sprout apple pips, keep them in damp paper in the fridge for two or three months, checking for roots, then pot them. Pips from cold-stored apples may sprout at once.
    - To keep an old apple variety, cut pencil-thick dormant shoots in winter, store them damp in the fridge and graft them on to a rootstock in spring. Apple cuttings rarely root.
  planting_time: Plant bare-root apple trees while dormant, from late autumn to early spring.
  plant_spacing: 3–5 m for dwarf and semi-dwarf trees
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 14–27 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–33 °C, credit: FAO EcoCrop}
  hardiness_zone: 4–8
  time_to_bearing: 2–5 years on dwarfing rootstocks, and longer on vigorous ones
  height: 2–9 m depending on rootstock
  spread: 2–8 m
  longevity: 30–80 years, and less for dwarf trees
  crop_yield: 15–60 t/ha
  light: Apple trees need at least six hours of direct sun a day.
  water: Water young apple trees deeply once a week in dry weather, and older ones while the fruit swells.
  optimal_rainfall: {text: 700–2500 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–3200 mm, credit: FAO EcoCrop}
  soil: Apples do best in deep, well-drained loam and fail in waterlogged ground.
  frost_tolerance: Dormant apple trees survive about -30 °C, but open blossom is damaged at -2 °C.
  fertilizer:
    - Feed apple trees with compost or a balanced fertiliser in early spring; too much nitrogen invites fire blight.
    - {text: "In the Indian hills, a ten-year-old apple tree needs about 100 kg of farmyard manure, 700 g N, 350 g P2O5 and 700 g K2O a year. Apply manure, phosphate and potash in winter, and nitrogen before bud break and after flowering.", conditions: [South Asia]}
    - A bearing apple orchard typically gets 50–100 kg N, 20–40 kg P2O5 and 80–140 kg K2O per hectare a year; go by a soil test.
  pruning:
    - Prune apple trees in late winter, removing dead, crossing and upright shoots and no more than a quarter of the canopy.
    - Thin apples to one or two per cluster in early summer for larger fruit and regular crops.
    - Prune a young apple tree in late winter. Keep one upright leader and four or five wide-angled branches spaced round the trunk, and remove rival leaders, crossing shoots and anything below about 60 cm (2 ft). Take no more than a quarter of the wood.
    - Small branches and suckers near the base of an apple tree can be sawn off without harm. Cut suckers flush at any time, and low limbs just outside the branch collar in late winter. Leave the cuts unpainted.
    - "Prune an espalier apple in late summer: cut new shoots from the horizontal arms to three leaves above the basal cluster, and shoots from older spurs to one leaf. Tie in the arm tips. In winter cut the leader at the next wire to make a new tier."
    - To restore a very old, overgrown apple tree, remove dead wood first, then open the centre over three or four winters, taking at most a fifth each year. Thin the water sprouts in summer and mulch beneath. Graft some shoots to preserve the variety.
    - A young apple tree whose top was snapped by deer or wind will recover. Cut cleanly just above a healthy bud below the break, and tie the strongest new shoot upright as the leader. Use no sealant, and fence it against deer.
    - {text: "In the Indian hills, prune apple in December–February while dormant. Keep a modified central leader, remove crowded, upright and diseased wood, save the fruiting spurs and paint large cuts.", conditions: [South Asia]}
    - Do not top an apple tree or shorten every shoot, which brings a thicket of water sprouts. Remove whole branches at their origin instead, and spare the short, knobbly spurs that carry the fruit.
  harvest:
    - Pick apples from late summer to autumn, when they come away with a gentle lift and twist.
    - Apples are ripe when the background colour turns from green to yellowish, the pips are brown and the fruit parts with an upward twist. A few sound windfalls are the cue to test and taste.
    - {text: "Apple season in North America and Europe runs from August to November, peaking in September and October. The fruit is picked by hand, and cold, low-oxygen stores keep it on sale all year.", conditions: [North America, Europe]}
    - An apple takes about 100–180 days to grow from blossom to ripe fruit, according to variety. A tree grown from a pip takes six to ten years to bear.
  storage: Sound late apples keep for two to six months at 0–4 °C in humid air.
  pests:
    - The main apple pests are codling moth, apple maggot, aphids, scale insects and mites.
    - Wormy apples are caused by codling moth, which tunnels to the core, or apple maggot, which leaves brown trails. Pick up windfalls, bag the fruit when marble-sized and hang traps. Sound parts are fine to eat.
    - For woolly aphid and San José scale in an apple orchard, spray horticultural oil at late dormancy, prune infested wood and seal wounds, following the label. Spare the parasitic wasps and use resistant MM rootstocks.
    - White cottony tufts on apple branches and pruning scars are woolly aphids. Scrub them off with a stiff brush and water in spring, and recheck through summer.
    - For red mite in an apple orchard, which bronzes the leaves, spray horticultural oil at green tip and a miticide such as hexythiazox or fenazaquin if numbers rise in summer, following the label. Avoid pyrethroids.
    - For root borer and stem borer in apple, dig the basins and destroy grubs, trap beetles at lights with the first monsoon rain, and probe and plug stem holes. Apply Metarhizium to the soil, following the label.
    - For pest control in garden apples, use dormant oil for aphid eggs and scale, hang codling moth traps from petal fall, bag or thin the fruitlets, and clear every windfall. Spinosad or kaolin clay helps if timed by the traps, following the label.
    - Tightly curled, sticky or reddened apple leaves in spring hold aphids. Pinch out or hose the worst tips and let ladybirds work. Dormant oil reduces next year's eggs, following the label.
  diseases:
    - The main apple diseases are scab, fire blight, powdery mildew, cedar-apple rust and canker.
    - For canker in apple, cut back to healthy bark in dry weather and cover the wound with Bordeaux paint. For collar or white root rot, drain the basin, expose and trim diseased roots and drench with an approved fungicide, following the label.
    - For premature leaf fall (Marssonina blotch) in an apple orchard, clear fallen leaves, open the canopy and spray mancozeb or another approved fungicide from walnut-sized fruit through the monsoon, following the label.
    - For disease control in garden apples, grow resistant varieties, prune for an open crown, and remove fallen leaves, cankers and mummified fruit. Where scab or rust is bad, spray captan, myclobutanil or sulphur from green tip until after petal fall, following the label.
    - {text: "For scab in apple orchards in India, follow the state's yearly spray schedule from green tip, alternating captan or mancozeb with difenoconazole or dodine, following the label. Destroy fallen leaves in autumn.", conditions: [South Asia]}
  toxicity:
    - Apple flesh and skin are safe to eat, but the pips release cyanide if chewed in quantity.
    - Apples from an unknown or seedling tree, and crabapples, are safe to eat, though they may be sour. Cut out grub damage and avoid mouldy fruit.
  pollination: Most apples need bees and a different apple or crabapple variety flowering nearby to set fruit.
  container:
    - An apple on a dwarfing rootstock will crop in a pot 45–50 cm wide.
    - Grow a potted apple on M27, M9 or M26 rootstock, or a columnar variety, in a heavy pot with loam-based mix. Water steadily, feed in spring and summer and thin the fruit. It needs a pollinator nearby.
  transplanting: Move a young apple tree while it is dormant, keeping as much root as possible.
  companions: Chives, nasturtium and clover are traditional companions for apple trees; avoid replanting where an old apple stood.
  weeds: Keep a weed-free, mulched circle at least a metre wide around young apple trees, with the mulch clear of the trunk.
  symptoms:
    - When something is wrong with an apple tree, olive-black leaf blotches are scab, orange spots are rust, blackened hooked shoots are fire blight, curled leaves are aphids and sunken bark is canker. Cut out dead wood, clear fallen leaves and fruit, and water young trees in dry spells.
    - Apple blossoms normally turn brown and drop their petals after a week or so, and only a few in each cluster swell into fruit. An extra-large central flower is the normal king bloom. Whole clusters that blacken and hang on suggest frost or fire blight.
    - Yellow-orange dots on apple leaves are cedar-apple rust, which blows in from junipers in spring. It cannot be cured that season and the fruit is safe to eat. Next year spray myclobutanil from pink bud until after petal fall, following the label, or grow resistant Liberty or Enterprise.
    - Apple leaves curling with no aphids present are usually reacting to drought or heat, or have powdery mildew, leaf-curling midge or weedkiller drift. Unroll some to check for grubs or white coating. Water deeply, mulch and snip off affected tips.
    - A hollow old apple tree can crop for decades, since it lives in its outer wood. Do not fill, paint or scrape the cavity. Shorten heavy limbs gradually, have an arborist check it if it could fall on anything, and graft shoots to keep the variety.
    - A newly planted apple tree with brown or few leaves is usually in transplant shock from too little or too much water. If the twigs are green under the bark it is alive. Soak it weekly, mulch, check that it is not planted too deep and give no fertiliser.
    - Rough, knobbly patches on apple branches are usually burr knots, harmless clusters of root buds. White wool with swellings is woolly aphid, which can be scrubbed off, and grey-green crusts are harmless lichen. Only sunken, cracked cankers need cutting out.
    - An apple tree that crops heavily one year and hardly at all the next is biennial bearing. Break the habit by thinning hard within a month of bloom in the heavy year.
    - An apple tree that blossoms but sets no fruit lacks a pollination partner, or had frost or cold, wet weather in bloom. Plant another variety or a crabapple nearby. Triploids such as Bramley and Jonagold cannot pollinate others.
    - Small apples usually mean that the tree set too many. Thin to one fruit every 10–15 cm in early summer, water in drought and prune to let in light.
    - Apple shoots with narrow, white-dusted leaves in spring have powdery mildew. Cut those tips off into a bag, keep the tree watered and prune for airflow.
    - Sunken, flaking rings of bark on apple branches are canker. Cut affected branches back to clean wood in dry weather, disinfecting tools, and improve the drainage.
    - Apples rotting on the tree with rings of buff pustules have brown rot, which enters through pecks and grub holes. Remove them, along with mummified fruit in winter.
    - Yellow, spotted apple leaves falling in summer usually mean scab or another leaf blotch; unspotted ones suggest drought. Rake them up, water deeply, and protect next spring's leaves with a fungicide if it recurs, following the label.
    - Poor fruit set in an apple orchard comes from too few polliniser trees or bees, cold rain or frost at bloom, or too little winter chill. Keep a quarter or more pollinisers, bring in hives, and hang bouquets of polliniser blossom until grafts grow.
    - "Apple seedlings indoors often get powdery mildew, aphids or brown leaf edges. They are outdoor trees: harden them off and give them sun and fresh air. Losing their leaves in autumn is normal."
    - Apples dropping early are natural thinning if it is early summer. Later drop points to codling moth, drought or overcropping, so cut some open to look for tunnels, and clear them away.
    - Fruit drop in an apple orchard soon after bloom is natural or due to poor pollination; in early summer it follows drought, and near harvest it is worst in early varieties. Mulch and irrigate, and spray NAA about three weeks before picking, following the label.
    - Spots and blotches on apples are usually sooty blotch (smudges that rub off), scab (corky patches), bitter pit (small sunken specks) or summer rots (spreading brown circles). Skin blemishes can be peeled off, but discard rotting fruit. Prune for air, clear fallen fruit and leaves, and bag fruit or use captan, following the label.
  yield: A mature dwarf apple tree bears about 100–200 apples a year, and a full-sized one 500–1,000 or more. About 16–18 kg of apples press into 10 litres of juice.
  reproduction:
    - "Apple trees reproduce by seed: bees carry pollen between blossoms, the fruit forms round the pips, and animals that eat it spread them. Seedlings differ from the parent, so named varieties are copied by grafting."
    - Apple seeds are dispersed by animals such as deer, bears and horses, which eat the fruit and pass the pips far from the tree.
  temperature: Apples grow best in a temperate climate with cold winters and mild, sunny summers. Most varieties need about 800–1,200 hours below 7 °C to flower well, so in the tropics apples grow only in highlands.
