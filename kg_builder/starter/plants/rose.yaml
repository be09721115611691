name: rose
kind: plant
category: shrub
scientific_name: Rosa
aliases: [rose bush, rosebush, gulab, गुलाब, rosal, 玫瑰, 月季, miniature rose, knock out rose, climbing rose]
facts:
  description:
    - Roses are prickly shrubs and climbers grown for their showy, often fragrant flowers.
    - The fruit of a rose is the hip, which holds the seeds and is rich in vitamin C. Its thorns are strictly prickles. The rose is the national flower of England and the United States.
    - Rose thorns are really prickles, outgrowths of the stem's skin that deter browsing and help it climb. The fruit is the hip, which is edible and rich in vitamin C once the hairy seeds are removed.
    - A wild rose has five petals, five sepals and many stamens. Garden roses have 20 to over 100 petals because breeding turned stamens into petals. There is no naturally blue or truly black rose.
    - "Rose colours have traditional meanings: red for love, white for purity, pink for gratitude and yellow for friendship. The rose is the national flower of England and the United States."
  family: Rosaceae
  flowering:
    - Most modern roses flower in flushes from late spring to autumn, while many old roses and ramblers flower once.
    - A rose that will not flower is often too shaded, overfed with nitrogen or overtaken by rootstock suckers.
    - Roses that are green and healthy but never bloom are often rootstock suckers that have replaced the grafted rose, or once-flowering kinds pruned in winter. Other causes are shade, lawn fertiliser, and deer or rose midge taking the buds. Leave them unpruned for a year and use a rose feed to find out.
    - A rose that changes colour, usually to dark red or small white flowers, has been overtaken by its rootstock; neighbouring roses cannot change it by cross-pollination. Remove shoots from below the graft. Many varieties also shift shade as blooms age, or throw an odd sport.
  origin:
    - Wild roses grow across the northern hemisphere, with most species in Asia.
    - Colombia, Ecuador, Kenya and Ethiopia grow most of the cut roses that are exported, and the Netherlands is the centre of the trade. Bulgaria and Turkey lead in rose oil.
  uses:
    - Roses are grown for gardens, cut flowers, perfume, rose water and hips.
    - Rose oil and rose water are made by distilling damask rose petals picked at dawn. About 3,000–4,000 kg of flowers give one kilogram of oil.
  varieties:
    - The main kinds of rose are hybrid tea, floribunda, shrub, climbing, rambling, ground-cover and miniature.
    - {text: "In India, roses for loose flowers and rose water include Edward, Andhra Red, Arka Savi and damask rose. Polyhouse cut roses include Taj Mahal (Top Secret), First Red, Gold Strike and Avalanche.", conditions: [South Asia]}
    - The easiest roses for beginners are disease-resistant shrub kinds, such as the Knock Out, Drift and Flower Carpet series and rugosa roses. Hybrid teas need the most care. In cold regions choose hardy, own-root plants.
  planting_method:
    - Soak a bare-root rose, plant it in a wide hole with compost and set the graft at soil level, or 5 cm below in cold areas.
    - {text: "To grow roses for loose flowers in India, plant rooted cuttings of Edward, Andhra Red or a button rose at 2 × 1 m with the monsoon. Water weekly, prune yearly and manure after pruning. Pick at dawn; bushes crop well from the second year.", conditions: [South Asia]}
    - To grow roses, plant a disease-resistant variety in six or more hours of sun, in soil enriched with compost, with room for air to move. Water deeply at the base each week, mulch, feed in spring and midsummer, deadhead, and prune in late winter. A breeze is good for them, but shelter them from gales.
    - To grow Dutch roses in a polyhouse, plant budded plants at seven or eight a square metre on raised beds with drip. Bend the early weak shoots down to feed strong basal shoots, and remove side buds. Cutting starts in three to four months.
  propagation:
    - Root roses from pencil-thick cuttings 15–25 cm long in late summer or autumn, or bud them onto a rootstock.
    - {text: "The time for budding roses is December–February in the north Indian plains, October–January in the east, spring in the hills, and almost all year in mild places such as Bengaluru and Pune. T-bud onto pencil-thick rootstock when its bark lifts easily; the bud takes in three to four weeks.", conditions: [South Asia]}
    - A broken rose stem can be rooted as a cutting. Trim it to 15–20 cm (6–8 in), remove flowers and lower leaves, dip it in rooting hormone and keep it in damp, gritty mix under a clear cover in shade for 4–8 weeks. A tree rose snapped below its head regrows only as rootstock.
    - Roses can be grown from seed, but do not match the parent. Clean the seeds from ripe hips, chill them damp for 10–12 weeks and sow; only some will sprout. Cuttings root better in gritty mix than in water or a potato.
    - For T-budding roses, cut a T in the bark 5–10 cm above the ground on briar or Rosa multiflora rootstock. Slip in a plump bud from a shoot that has just flowered, and tie it with the eye exposed. Cut the stock back once the bud sprouts.
  planting_time:
    - Plant roses in autumn or early spring, or just after the monsoon in the tropics.
    - A potted rose can be planted at any time that the ground is workable, if kept watered; bare-root roses go in while dormant. Do not plant in the soil where an old rose grew without replacing it, as new roses often sulk there.
  plant_spacing: 60–120 cm for bush roses
  optimal_ph: 6–7
  optimal_temperature: 15–27 °C
  hardiness_zone: 5–9 for most kinds
  height: 0.5–2 m for bushes, and 3–6 m for climbers
  spread: 0.5–1.5 m for bushes
  longevity: 10–35 years or more
  light: Roses need at least six hours of sun a day.
  water: Water roses deeply at the base once or twice a week in dry weather.
  soil: Roses like rich, well-drained loam or clay loam.
  frost_tolerance:
    - Most dormant roses stand hard frost, but mound soil over the base of hybrid teas where winters fall below about -12 °C.
    - Rose is winter hardy when dormant, but a late frost can spoil the flowers or new shoots.
  fertilizer:
    - Feed roses in spring and again after the first flush, stopping six to eight weeks before frost.
    - A field rose bush needs about 5–10 kg of farmyard manure after each pruning, with roughly 100 g of a complete NPK fertiliser, repeated after each main flush. Foliar iron, zinc and magnesium help on limy soil.
    - For more rose blooms, give a granular rose fertiliser as the leaves open and again after the first flush, water it in and mulch with compost or manure. Feed potted roses every two weeks. Banana peels, coffee grounds and Epsom salt add little.
  pruning:
    - Prune roses as the buds swell in late winter, removing dead and crossing stems and cutting the rest by a third to a half above an outward bud.
    - Prune once-flowering roses after they bloom, and pull off suckers from below the graft.
    - Deadhead roses by cutting back to a strong leaf.
    - {text: "In north India, prune roses in the first half of October; in the south, in October–November and, around Bengaluru, again in June. Coat the cuts with copper paste, then manure and water. Flowers follow in 45–60 days.", conditions: [South Asia]}
    - To rescue an old or neglected rose, in early spring cut out dead wood and the oldest canes at the base, keep four to six strong ones and shorten them by about half. Then feed and mulch. Removing even a thick main cane, a third of the bush, will not kill it.
    - A rose bush that is falling over is top-heavy, shaded or rocked by wind. Shorten the long canes by a third, firm the soil and tie it to a stake or obelisk. Very long, flexible canes may mean that it is a climber and needs a trellis.
    - Train the main canes of a climbing rose as near horizontal as you can, which makes them flower all along. In late winter keep those canes and cut their side shoots back to two or three buds. Prune ramblers just after flowering.
    - Cut Knock Out and other landscape roses back to about 30–45 cm (12–18 in) in early spring, removing dead and crossing canes. These roses rebloom without deadheading.
    - A vigorous shoot from above a rose's graft is a valuable new cane, but one from below it is a sucker and should be torn off at the root. Cut off hips in summer to get more flowers, and leave the last ones in autumn.
    - To deadhead a rose, snap off each faded bloom, and when the whole cluster is over, cut the stem back to the first or second full leaf. Stop about six weeks before frost.
    - If you missed pruning roses in late winter, you can still do it after they leaf out; flowering will just be a little later. In autumn, only shorten tall canes against wind. Even a rose cut down too hard usually regrows.
  harvest: Cut roses in the early morning, as the buds begin to open.
  pests:
    - Rose pests include aphids, sawfly larvae, thrips, spider mites and Japanese beetles.
    - Small green bugs clustered on rose buds and shoot tips are aphids. Rub or hose them off every few days, and let ladybirds do the rest. Insecticidal soap or neem oil is safe on roses if sprayed in the cool of the evening, following the label, though it can mark open petals.
    - Small green worms that leave holes or tan, see-through patches in rose leaves are sawfly larvae, called rose slugs. Pick them from the undersides or use insecticidal soap or spinosad, following the label; Bt does not work. The bush will leaf out again and need not be cut down.
    - Neat half-circles cut from the edges of rose leaves are made by leafcutter bees, which are useful pollinators and do no real harm. Lacy leaves and chewed flowers in midsummer are Japanese beetles; knock them into soapy water each morning.
    - For pest control in a rose field, prune off scale-covered canes and pick bored buds. Spray neem first, then spinosad for thrips, abamectin for red mites and emamectin benzoate for bud caterpillars, following the label.
    - For pest control on roses, check weekly from spring. Hose off aphids and spider mites, pick off sawfly larvae and Japanese beetles, and remove buds spoilt by thrips. Use insecticidal soap or spinosad only where needed, at dusk, following the label, and avoid systemic products, which harm bees.
  diseases:
    - The main rose diseases are black spot, powdery mildew, rust, dieback and rose rosette.
    - For root rot in rose, stop overwatering, improve drainage and remove dead bushes with their roots. Drench the remaining plants with carbendazim or metalaxyl-mancozeb, and later add Trichoderma with compost, following the label. Check for termites and white grubs too.
    - For disease control in a rose field, prune dead wood, paste the cuts and clear fallen leaves. Spray mancozeb or carbendazim for black spot in the rains, and sulphur or hexaconazole for powdery mildew in cool, dry weather, following the label.
    - For disease control on roses, grow resistant varieties in sun with space between them, water at the base, clear fallen leaves and prune out dead canes. Where black spot, mildew or rust is bad every year, start a rose fungicide as the leaves open, following the label. Dig out any bush with rose rosette.
  toxicity: Roses are not toxic to people, dogs or cats, though the prickles can injure.
  container:
    - Grow roses in pots at least 40 cm deep; miniature roses sold as houseplants do better outdoors.
    - A miniature rose from a shop is a hardy outdoor plant and seldom lasts long indoors. Give it the sunniest window and even moisture, watch for spider mites, and after frost harden it off and plant it outside or in a larger pot. Some leaf drop at first is normal.
    - To grow a rose in a pot, choose a compact kind and a container at least 40–45 cm (16–18 in) wide and deep, with loam-based mix. Give full sun, water whenever the top is dry, feed every two weeks and repot every two or three years.
  transplanting:
    - Move a rose while dormant, cutting it back by half and keeping a large root ball.
    - To transplant a rose, dig it while dormant with as much root as possible, shorten the canes to about 45 cm (18 in) and replant at once. If it must move in leaf, cut it back by half, shade it and water daily; wilting and leaf loss are normal at first.
  symptoms:
    - To tell what is wrong with a rose bush, look at the leaves. Black spots with yellowing are black spot; white coating is powdery mildew; orange dots are rust; papery windows and holes are sawfly larvae; dull speckling is spider mites. Remove affected leaves, water at the base, and prune for airflow.
    - A few yellow leaves low on a rose are normal, from shade or summer heat. Yellow leaves with dark spots mean black spot; all-over yellowing means too much or too little water, or hunger; and yellow with green veins means iron shortage. Clear fallen leaves, water deeply once or twice a week and feed.
    - Black spots on rose leaves and stems, with leaves yellowing and dropping each year, are black spot fungus. Clear all fallen leaves, prune out spotted canes, mulch and keep the foliage dry. Protect new leaves from spring with a rose fungicide, following the label, or replace the bush with a resistant variety.
    - Rose leaves with brown, crisp edges and flowers that wilt quickly usually mean heat and dry roots, or burn from fertiliser or sprays. Water deeply and mulch. If just one cane is browning from the top, it has canker or a borer, so cut it back to clean, white pith.
    - A rose is still alive if any cane is green under the bark. Cut all brown canes back to live wood, water, and wait until early summer, as roses often regrow from the base. Shoots from below the graft are rootstock and will not be the same rose.
    - A newly planted bare-root rose can take four to eight weeks to sprout. If the canes are green and plump, it is alive; do not dig it up to check. Keep the soil moist, heap damp mulch over the canes in drying weather, and do not feed until it has leaves.
    - Rose rosette disease causes dense clusters of thin, distorted shoots that stay red, with far too many soft thorns. Ordinary red new growth is evenly shaped and turns green. There is no cure, so dig up and bag an infected bush, roots included. Weedkiller drift can look similar, without the extra thorns.
    - Pink or red blotches on rose petals, and buds that turn brown and fail to open in wet weather, are grey mould (Botrytis). Cut off spoilt blooms and improve airflow. Brown-edged petals in dry weather are usually thrips.
    - White powder on rose buds and young, crinkled leaves is powdery mildew, worst with dry roots and still air. Cut off the affected tips, water deeply and thin the bush. Sulphur or potassium bicarbonate protects new growth, following the label.
    - Rose canes that turn black or brown from the tip have dieback, after frost, a stub left in pruning, or canker. Cut back to an outward bud where the pith is white. A hole in a cut end is from a small boring bee or wasp, and is seldom serious.
    - Yellow zigzags, rings or netting on rose leaves are rose mosaic virus. The virus cannot be cured, but it rarely spreads in gardens, so keep the bush while it flowers well.
    - A mossy red or green ball on a rose stem is a harmless wasp gall. A rough, corky lump at the base is crown gall; remove the plant if it weakens, and do not replant roses there.
    - Dull, finely speckled rose leaves with webbing beneath mean spider mites, common in heat and on indoor miniatures. Spray the undersides hard with water every few days, and keep the plant well watered.
    - Small or few flowers in a rose field come from missed pruning, hunger, thrips or rootstock suckers. Prune yearly, manure afterwards, remove suckers and spent blooms, and water weekly.
    - A rose that has lost all its leaves to black spot, sawflies or drought will usually releaf in a few weeks if the canes are green. Clear the debris, trim dead tips, water deeply and feed lightly. There is no need to cut it to the ground.
    - A newly planted rose that wilts or drops leaves is in transplant shock. Water it deeply every two or three days, cut off the flowers and shade it in hot weather. Do not feed until new shoots appear.
  companions: Lavender, catmint, salvia, hardy geraniums and alliums all go well with roses. Plant lavender 60–90 cm (2–3 ft) away, at the sunny edge of the bed, as it wants drier, poorer soil than roses do.
  temperature: To winter roses in cold regions, stop feeding in late summer, shorten only the tall canes, and after hard frosts heap 25–30 cm (10–12 in) of soil or mulch over the base. Uncover in spring. Keep potted roses in an unheated garage.
  reproduction: "Roses reproduce by seed in the wild: bees pollinate the flowers and birds eat the hips and disperse the seeds. Garden roses are multiplied by cuttings or budding, as seedlings do not come true."
