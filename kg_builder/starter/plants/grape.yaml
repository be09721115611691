name: grape
kind: crop
category: fruit
scientific_name: Vitis vinifera
aliases: [grapevine, grape vine, angoor, angur, draksha, अंगूर, uva, 葡萄, table grape, wine grape]
facts:
  description:
    - Grape is a woody, deciduous vine that bears bunches of juicy berries.
    - Grapes are berries that grow in bunches on a woody vine. Raisins, sultanas and currants are dried grapes, and a bottle of wine takes about 1.2 kg. Seedless kinds are grown from cuttings.
    - A true grapevine has lobed, toothed single leaves, forked tendrils and shredding bark. Virginia creeper has five leaflets, and moonseed has no tendrils and one crescent seed; the berries of both are poisonous.
    - A grapevine's yearly cycle is bud break in spring, flowering, fruit set, veraison (when the berries soften and colour), harvest and winter dormancy. Grapes ripen about 100–120 days after flowering.
  family: Vitaceae
  flowering: Grapevines bear tiny green flowers in late spring or early summer.
  origin:
    - The wine grape was domesticated in western Asia and the Caucasus.
    - The leading producers of grape today are China, Italy, France, Spain and the United States.
    - "Grapes do not come from Ireland or Britain: the vine was domesticated in western Asia and the Caucasus. Ireland is too cool and wet for more than a few small vineyards and greenhouse vines, and imports its grapes."
    - California grows about 90% of the grapes in the United States, followed by Washington and New York. Maharashtra, around Nashik, grows most of India's.
  uses:
    - Grapes are eaten fresh, dried as raisins or made into juice and wine.
    - About half the world's grapes are made into wine, and the rest are eaten fresh, dried or juiced. Red wine takes its colour from the skins. California grows most of the US crop.
    - Wine is made by crushing grapes and letting yeast ferment their sugar into alcohol. Red wine is fermented with the skins and white wine without. A bottle takes a little over 1 kg of grapes.
    - Grapes have about 70 calories and 16 g of sugar per 100 g, with vitamin K and potassium.
  varieties:
    - Thompson Seedless and Flame Seedless are table grapes, Cabernet Sauvignon and Chardonnay are wine grapes, and Concord is a hardy American type.
    - {text: "In India, the main grapes are Thompson Seedless, Tas-A-Ganesh, Sonaka and Sharad Seedless in Maharashtra, Bangalore Blue and Muscat (Paneer) in the south, and early Perlette and Flame Seedless in the north.", conditions: [South Asia]}
  planting_method:
    - Plant grapevines beside a strong trellis and train one shoot up as the trunk.
    - To grow a grapevine at home, plant it in full sun and well-drained soil against strong wires or a pergola. Train one trunk and two arms in the first two years, then prune hard every winter. Expect fruit from the third year.
    - {text: "To grow grapes in India, plant vines about 3 × 1.8 m apart on a Y trellis, or 3 × 3 m on a bower, using Dogridge rootstock where soil is salty or dry. Prune on time, drip-irrigate, thin the bunches and protect against mildews. Cropping starts in the second or third year.", conditions: [South Asia]}
    - To train a grapevine over a pergola, tie one shoot up a post and remove its side shoots until it reaches the top. Then grow permanent arms 60–90 cm apart, and cut their side shoots back to two buds each winter.
  propagation:
    - Grapes root from dormant hardwood cuttings, but are grafted onto resistant roots where phylloxera occurs.
    - Grapevines root from woody cuttings, not from the stalk of a shop bunch. Take pencil-thick dormant pieces with three or four buds and bury two-thirds in moist soil. A broken green shoot may root under cover. Most supermarket varieties are patented and not very hardy.
    - Grape seeds sprout after about three months of moist chilling, but the vines take years to fruit and differ from the parent. Dormant cuttings are quicker and come true.
    - Grapes are propagated from pencil-thick, mature cuttings with three or four buds, taken at pruning. On salty or dry land, root Dogridge or 110R first and wedge-graft the variety onto it in the field.
  planting_time:
    - Plant grapevines while dormant, in late winter or early spring.
    - {text: "In north India, plant rooted grape cuttings while dormant, from mid-January to mid-February. In Maharashtra and Karnataka, plant rootstock in January–March and graft it in August–September. In Tamil Nadu plant in June–July.", conditions: [South Asia]}
  plant_spacing: 1.5–2.5 m
  row_spacing: 2.5–3 m
  optimal_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–38 °C, credit: FAO EcoCrop}
  hardiness_zone: 6–10, or down to 4 for hardy hybrids
  time_to_bearing: 2–4 years
  longevity: 30–100 years
  crop_yield: 5–30 t/ha, with table grapes at the top end
  light: Grapes need full sun.
  water:
    - Water young grapevines weekly and older ones deeply in dry spells, easing off as the fruit ripens.
    - Irrigate a vineyard well from pruning through berry growth, ease off at flowering, and reduce water in the last weeks before harvest to raise sugar and prevent cracking.
  optimal_rainfall: {text: 700–850 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–1200 mm, credit: FAO EcoCrop}
  soil: Grapes need deep, free-draining soil, which need not be rich.
  frost_tolerance:
    - Dormant wine grapes stand about -15 °C, but new shoots die at -1 to -2 °C.
    - American grapes such as Concord stand about -29 °C (-20 °F), while European wine and table kinds are injured near -18 °C (0 °F). In colder places choose hardy hybrids, or lay the canes down under mulch.
  fertilizer:
    - Feed grapevines lightly in spring, as too much nitrogen gives leafy vines and poor fruit.
    - {text: "In north India, a grapevine of five years or more gets roughly 50–75 kg of farmyard manure, 400–500 g N, 300–700 g P2O5 and 400–500 g K2O yearly. Apply the manure, phosphate and half the rest after pruning, and the remainder after fruit set in April. Refine this by a petiole test.", conditions: [South Asia]}
    - "Garden grapevines need little feeding: a spring mulch of compost is usually enough. Too much nitrogen gives rampant shoots, mildew and few grapes."
    - A wine-grape vineyard typically gets 30–70 kg N, 20–40 kg P2O5 and 50–100 kg K2O per hectare a year; go by a soil test.
  pruning:
    - Prune grapevines hard while dormant, removing 80–90% of last year's growth; fruit comes on new shoots from the buds left.
    - In tropical India grapevines are pruned twice, hard after harvest and again after the monsoon for fruiting.
    - To tame an overgrown grapevine, prune in late winter, keeping the trunk and two to four pencil-thick canes from last year, each with 8–12 buds, and removing the rest, up to 90 per cent. If buds have already opened you can still prune; the bleeding sap is harmless.
    - "The chemical used for even sprouting after pruning grapes is hydrogen cyanamide (Dormex), swabbed on the top two or three buds within a day or two of pruning. It is toxic: wear full protection, avoid alcohol around the time of use and apply it following the label."
    - {text: "In north India, prune grapes once, in late January. In Maharashtra and Karnataka, prune back to one or two buds in April, then prune the new canes for fruit in October.", conditions: [South Asia]}
    - In summer, shorten grapevine shoots to several leaves beyond the last bunch, remove shoots from the trunk, and take off a few leaves shading the fruit. Keep one bunch a shoot on young or dessert vines.
  harvest:
    - Pick grapes when they taste sweet, as they do not ripen after cutting.
    - Grapes colour weeks before they are ripe, so go by taste and brown seeds. They do not sweeten after picking. Net or bag the bunches against birds and wasps.
    - To make raisins, pick fully ripe seedless grapes, dip them in a food-grade drying emulsion and dry them on shaded racks for two to three weeks. About four kilograms of grapes give one of raisins.
    - {text: "The grape harvest season, or vintage, is August to October in Europe and North America, and February to April in Australia and the rest of the southern hemisphere.", conditions: [North America, Europe, Australia]}
    - Table grapes are harvested by hand, by snipping whole bunches. Most wine grapes in large vineyards are picked by machines that straddle the rows and shake off the berries, often at night when it is cool.
  storage: Grapes keep for two to eight weeks at about 0 °C in humid air.
  pests:
    - Grape pests include mealybugs, thrips, flea beetles, Japanese beetles, phylloxera and birds.
    - Grape leaves are eaten by Japanese beetles, metallic flea beetles and their grubs, hornworms, and rows of yellow-and-black skeletonizer caterpillars, whose hairs sting. Pick them off with gloves. Bt controls young caterpillars, following the label. Established vines tolerate a good deal.
    - For flea beetle (udadya) in grapes, which eats sprouting buds after pruning, strip loose bark, clear weeds and spray spinosad, imidacloprid or lambda-cyhalothrin at bud swell in the evening, following the label.
    - For stem borer in grapevines, look for sawdust under holes and yellowing arms. Kill the grub with a wire, cut out dead wood and set light traps for the beetles at the start of the monsoon.
  diseases:
    - The main grape diseases are powdery mildew, downy mildew, black rot, anthracnose and grey mould.
    - For disease control in a vineyard, burn prunings, keep the canopy open and spray Bordeaux mixture after pruning. Use mancozeb or dimethomorph for downy mildew in wet weather, sulphur or hexaconazole for powdery mildew in dry, cloudy weather, and carbendazim for anthracnose, following the label.
  toxicity: Grapes and raisins are safe for people but can cause kidney failure in dogs, so call a vet if a dog eats any.
  pollination: Most grapes are self-fertile.
  size: Grape vines are usually trained to about 1.5–2 m, but can climb 15 m or more if left unpruned.
  companions: Clover or mown grass is often grown between grape rows, and roses are traditionally planted at the row ends.
  weeds: Keep a strip about a metre wide under grape vines free of weeds by mulching or shallow hoeing, and avoid drift from lawn weedkillers.
  symptoms:
    - "A grapevine pruned hard is very unlikely to be dead. Vines leaf out late in spring and can sprout from old wood, though that year's crop may be lost. Scratch the bark: green beneath, or dripping cuts, shows that it is alive."
    - Tiny clear or white beads on grapevine shoots and leaves are grape pearls, natural droplets produced in vigorous spring growth. They are not insect eggs and need no treatment.
    - Tiny clusters of green beads on new grapevine shoots are the flower buds, which become bunches after blooming. Remove them in the vine's first two years so that it builds a framework.
    - Strange growths on grape roots may be crown gall (rough, woody lumps near the soil line), phylloxera (small hooked swellings on fine roots) or nematodes. None can be cured, so do not plant such a vine. Roots hanging from the trunk in humid weather are harmless.
    - Blisters on grape leaves with white or brown felt beneath are made by erineum mites. They look alarming but do not harm the crop, so no treatment is needed.
    - A grapevine with no grapes is usually under three years old, shaded, overfed or wrongly pruned. Fruit comes on shoots from last year's canes, so keep some of those. A late frost can also kill the flower shoots.
    - Sap dripping from a grapevine pruned in spring is called bleeding. It does no real harm and stops as leaves open, so do not seal the cuts.
    - A grey-white dusting on grape leaves and splitting berries is powdery mildew. Thin the canopy for sun and air, and spray sulphur or potassium bicarbonate early, following the label; sulphur scorches Concord and some other kinds.
    - Narrow, fan-shaped, frilled grape leaves are typical of drift from lawn weedkillers such as 2,4-D. Vines usually outgrow light damage. Avoid those sprays anywhere near them.
    - Grape shoots blackened by a late frost will be replaced from secondary buds, with a smaller crop. Leave the vine alone until it regrows.
    - Tiny grapes come from an overloaded or unpruned vine, drought, or simply a wine or seedless variety. Prune hard in winter, thin the bunches and water as they swell.
    - Berry cracking in grapes follows rain or heavy irrigation near ripening, tight bunches or powdery mildew scars. Keep soil moisture even, thin the bunches, control mildew early and supply calcium after set.
    - Flower and berry drop in a vineyard comes from too much shoot vigour, water stress, cloudy weather or downy mildew. Hold back nitrogen around bloom, pinch the shoot tips, water evenly and correct zinc and boron.
    - When something is wrong with a garden grapevine, white dust is powdery mildew, oily yellow patches are downy mildew, brown spots with shrivelled fruit are black rot, and yellowing between veins is magnesium or iron shortage. Prune for airflow and clear fallen leaves and fruit.
    - Yellow vineyard leaves mean iron or zinc shortage if the young ones are affected, magnesium shortage if old ones yellow between the veins, and salt injury if the edges burn. Oily patches with white down beneath are downy mildew. A petiole test confirms deficiencies.
    - Rusty or brown spots and holes in grape leaves are usually black rot or anthracnose, fungi of wet springs. Remove marked leaves and old shrivelled fruit and thin the canopy. Protect new growth with mancozeb, myclobutanil or copper, where approved and following the label.
    - Grapes that get brown spots and then shrivel into hard black mummies have black rot, common on Concord. Infected berries cannot be cured. Remove all mummies, prune for airflow, and next year spray myclobutanil or mancozeb from early shoot growth through fruit set, where approved and following the label.
  yield: To increase berry size in seedless grapes, limit the number of bunches, thin the berries and keep water and potash steady. Growers dip bunches in gibberellic acid after fruit set, following the label.
  container: A grapevine can be grown in a pot 45–50 cm wide with loam-based mix and a trellis. Water regularly, feed with tomato fertiliser, prune hard each winter and keep only five or six bunches.
  transplanting: Move a grapevine while dormant, cutting the top back hard and digging as much root as you can. Vines over five or six years old often fail, so root cuttings as well.
  reproduction:
    - Seedless grapes are grown from cuttings or grafts, so every vine is a clone. The flowers are pollinated, but a natural mutation stops the seeds developing. Seedless grapes are not genetically engineered.
    - Wild grape seeds are dispersed by birds and mammals that eat the berries and pass the pips in their droppings.
  drought_tolerance: Grape is drought tolerant once established, but yields more with water in long dry spells.
  shade_tolerance: Grape does not tolerate shade, and crops poorly with less than six hours of sun.
  temperature: Grapes grow best in a Mediterranean or mild temperate climate, with long, warm, dry summers and cool winters. Most vineyards lie between 30 and 50 degrees of latitude, on sunny, well-drained slopes.
