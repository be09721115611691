name: pea
kind: crop
category: legume
scientific_name: Pisum sativum
synonyms: [Lathyrus oleraceus]
aliases: [garden pea, green pea, field pea, snow pea, snap pea, sugar snap, mangetout, matar, मटर, guisante, arveja, 豌豆]
facts:
  description:
    - Pea is a cool-season annual that climbs by tendrils and is grown for its seeds and pods.
    - Peas are the seeds of the plant and the pod is its fruit, usually holding five to nine. Mendel chose peas for his experiments because they grow fast, pollinate themselves and have clear-cut traits.
    - Gregor Mendel chose pea plants for his genetics experiments because they grow fast, self-pollinate, are easy to cross by hand and have clear either-or traits, such as tall or short and round or wrinkled.
    - Pea seedlings come up as a hooked shoot with small rounded leaves, then thin, curling tendrils. A single flat blade like grass beside them is a grass or cereal weed, and can be pulled.
    - A pea plant is an annual dicot that climbs by tendrils, which are modified leaflets. Its taproot carries nodules of Rhizobium bacteria that fix nitrogen from the air.
  family: Fabaceae
  sowing_depth: 3–5 cm
  seed_rate:
    - 70–120 kg/ha
    - 100–120 kg/ha (40–48 kg an acre) for early vegetable pea and 75–90 kg/ha (30–36 kg an acre) for main-season varieties
  germination_time: 7–14 days
  germination_temperature: 7–24 °C
  plant_spacing: 5–10 cm
  row_spacing: 30–60 cm
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 10–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 4–30 °C, credit: FAO EcoCrop}
  time_to_harvest: 55–100 days for green peas
  crop_cycle: {text: 60–140 days, credit: FAO EcoCrop}
  crop_yield:
    - 5–12 t/ha of green pods
    - 1.5–4 t/ha of dry peas
  height: 0.4–2 m
  origin:
    - Peas come from western Asia and the Mediterranean.
    - The leading producers of pea today are Russia and Canada for dry peas, and China and India for green peas.
    - Uttar Pradesh grows the most peas in India. Montana and North Dakota lead the United States in dry peas, and Minnesota, Washington and Wisconsin in green peas.
  uses:
    - Peas are eaten fresh, frozen or dried, and the young shoots are edible too.
    - Green peas have about 80 calories, 5 g of protein and 5 g of fibre per 100 g, with vitamins C and K. Split peas are mature peas that have been dried, skinned and halved.
  varieties:
    - Peas come in shelling, snow, snap and field types; Arkel, Azad P-1, Bonneville and Sugar Snap are well known.
    - {text: "Early vegetable pea varieties in India are Arkel, Pusa Pragati, Kashi Nandini, Kashi Uday, Matar Ageta 6 and VL Ageti Matar 7. Main-season kinds include Azad P-1, Bonneville, Punjab 89 and Lincoln. Rachna and Aparna are dry field peas.", conditions: [South Asia]}
  planting_method:
    - Sow peas directly in rows and give them netting or twigs to climb.
    - For seed treatment of pea, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - To grow garden, snap or snow peas, sow direct 3 cm (1 in) deep and 5 cm apart, four to six weeks before the last frost. Put up netting or twigs at once, protect from birds and mice, water from flowering and pick often. They stop in summer heat.
    - "A pea trellis should match the variety: 60–90 cm (2–3 ft) for dwarf snow peas and 1.5–1.8 m (5–6 ft) for tall kinds. On one that is too short the vines fold over and still crop, but less and with more mildew. Tendrils need thin netting or string."
    - {text: "To grow vegetable pea in India, sow Rhizobium-treated seed 4–5 cm deep at 30 × 5–10 cm, using 100–120 kg/ha for early kinds and 80 kg/ha for main-season ones. The crop needs manure and about 30:60:50 kg/ha NPK, weed at a month, stake tall kinds and irrigate at flowering and pod fill. Pick from 60–90 days.", conditions: [South Asia]}
    - {text: "To grow field pea (matar) for dry grain in north India, drill 30–40 kg of treated, inoculated seed per acre in rows 25–30 cm apart from mid-October to mid-November. Irrigate lightly before flowering and at podding. Aman, Prakash, HFP 529 and IPFD 10-12 resist powdery mildew.", conditions: [South Asia]}
    - For seed treatment in vegetable pea, dress the seed first with Trichoderma or a fungicide such as carbendazim, following the label. Then coat it with pea Rhizobium culture in jaggery water, dry it in shade and sow the same day.
  planting_time:
    - Sow peas four to six weeks before the last spring frost, or in autumn or rabi where winters are mild.
    - {text: "In the north Indian plains, sow early pea from late September to mid-October and main-season pea from late October to mid-November. In the north-east sow in October–November; in the high hills, March–April or late summer.", conditions: [South Asia]}
    - Peas are too late to sow in spring if days will regularly pass 27 °C (80 °F) within two months. In warm regions sow in late winter or autumn instead. For an autumn crop elsewhere, sow eight to ten weeks before the first frost.
  light: Peas crop best in full sun but take light shade.
  water:
    - Water peas well at flowering and pod filling, about 25 mm a week, and never let them stand in water.
    - Sow field-grown pea after a pre-sowing irrigation, then irrigate lightly just before flowering and at pod filling. Heavy watering turns the crop yellow and brings root rot.
  optimal_rainfall: {text: 800–1200 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 350–2500 mm, credit: FAO EcoCrop}
  soil:
    - Peas like cool, well-drained loam.
    - For field preparation for peas, irrigate, plough two or three times and plank, mixing in about 8 tonnes of farmyard manure per acre. Sow into moist soil, as watering before emergence crusts it and rots the seed.
  frost_tolerance:
    - Young peas stand about -5 °C, but frost damages the flowers and pods.
    - Young pea plants stand frost and snow to about -6 °C (20 °F), and reshoot from the base if the tops are nipped. Flowers and pods are damaged by light frost, so cover them then.
  fertilizer:
    - Peas typically get 20–40 kg N, 60 kg P2O5 and 40 kg K2O per hectare at sowing; go by a soil test.
    - In a garden, compost is enough for peas, which fix their own nitrogen.
    - Vegetable pea needs about 15–20 t of farmyard manure, 25–40 kg N, 60 kg P2O5 and 40–50 kg K2O per hectare, all at sowing. Inoculate the seed with Rhizobium and lime acid soil; more nitrogen gives vines instead of pods.
    - {text: "Per acre in north India, vegetable pea needs about 8 t of farmyard manure, 25–45 kg urea and 125–155 kg single superphosphate, all at sowing.", conditions: [South Asia]}
  harvest:
    - Pick shelling peas when the pods are plump and bright green, and snow peas while flat; pick every few days.
    - Pick snow peas while flat, snap peas when plump and glossy, and shelling peas when the pods are full but still bright green. Pick every two days, holding the vine so that it does not tear.
    - Peas for freezing are harvested by a machine called a viner, which strips the plants and shells the pods in the field. The peas are blanched and frozen within a few hours, before their sugar turns to starch.
  storage: Fresh peas keep up to a week in a fridge; blanch and freeze the rest.
  pests:
    - The main pests of peas are aphids, pea moth, pod borers, leaf miners, weevils and birds.
    - Pea seeds that vanish have been dug up by mice, and pecked seedlings are the work of pigeons or sparrows. Start them in pots or guttering and plant out under netting.
    - For pest control in a pea field, avoid very early sowing against stem fly, and spray neem for leaf miner, aphids and thrips. Use pheromone traps and Bt or emamectin benzoate for pod borer, following the label.
    - Small caterpillars inside pea pods are pea moth larvae. Discard the damaged peas and eat the rest. Very early sowings, mangetout and mesh-covered rows escape.
    - For pest control in garden peas, net against birds and mice from sowing, and hose aphids off the tips. Notches round the leaf edges are from weevils and are outgrown.
  diseases:
    - The main diseases of peas are powdery mildew, rust, downy mildew, wilt and root rot.
    - For disease control in a pea field, treat the seed with Trichoderma, avoid very early sowing and overwatering, and rotate against wilt and root rot. Spray wettable sulphur for powdery mildew and mancozeb or propiconazole for rust, following the label.
    - For disease control in garden peas, sow early in well-drained soil, support the vines and rotate for four years against root rots and wilt. Choose mildew-resistant varieties for late sowings.
    - Blight and leaf spot of pea make brown or purplish spots on leaves, stems and pods in wet weather. Use healthy, treated seed, rotate, and spray mancozeb or carbendazim at the first spots, following the label.
  weeds:
    - Weed peas shallowly at about three and six weeks.
    - For weed control in a pea field, spray pendimethalin within two days of sowing, following the label. Hoe once at 30–40 days, before the vines tangle.
  toxicity:
    - Garden peas are safe to eat, unlike the seeds of ornamental sweet peas.
    - Garden peas, with their pods, shoots and flowers, are edible, but ornamental sweet peas are poisonous. Sweet peas have scented flowers, winged stems and hairy pods; grow them apart and label them.
  pollination: Peas are self-pollinating.
  lifespan: Pea is an annual that dies off in hot weather.
  container:
    - Grow dwarf peas 5 cm apart in pots at least 20 cm deep.
    - Grow dwarf peas in a pot 20–25 cm deep, 5 cm apart, with twigs for support. Keep the roots cool and moist.
  propagation:
    - Pea is grown from seed.
    - For pea shoots, soak whole dried peas overnight and sow them thickly in a tray on a bright windowsill. Cut above the lowest leaf in two or three weeks for a second flush. Never use ornamental sweet peas, which are poisonous.
    - To save pea seed, leave pods until brown and rattling, then shell and dry them. Peas come true. Whole dried peas from a shop will grow, but split or frozen ones will not.
  companions: Carrots, radish and lettuce are traditional companions for peas; follow them with brassicas or a cereal, and wait three to four years before peas return.
  spacing: "Peas rarely need thinning: they crop well only 3–5 cm (1–2 in) apart, in a row on each side of a trellis. Two or three in one spot are fine. Snip extras only from dense clumps, and give support as soon as tendrils show."
  symptoms:
    - Peas that yellow, wilt or dry up from the bottom are usually suffering from heat above 27 °C (80 °F) or root rot in soggy soil, and they do so naturally after podding. Water only when the topsoil dries, mulch and shade them. Resow in cool weather in fresh ground.
    - Silvery-white flecks on pea leaves are natural air pockets in many varieties and need no action. White powder that wipes off is mildew, winding lines are leaf miners, and papery patches are sun or cold scorch.
    - Pea plants turning pink, red or purple are stressed by cold, waterlogging or too little phosphorus or nitrogen, often in new, woody bed mixes. Give a balanced feed and check drainage. If new growth is also cupped, suspect weedkiller in the compost.
    - "Yellowing in a pea field usually means overwatering, root rot or wilt, stem fly, or poor nodulation. Pull a plant: rotten roots call for drainage and a Trichoderma drench, a tunnelled stem means stem fly, and clean roots without nodules need a light dose of urea."
    - Flower drop in pea comes from frost, heat above about 30 °C, or dry or waterlogged soil. Sow on time and irrigate lightly at flowering and before frosty nights.
    - Peas with plenty of vine but no flowers usually need more time, about six to eight weeks, or have too much nitrogen or shade. Pods follow flowers within a week or two, without any need for bees.
    - White powder on pea leaves and pods late in the season is powdery mildew. Pick what remains and pull the vines. Sow earlier, water the roots and choose resistant varieties.
    - Pea seed that fails to come up has usually rotted in cold, wet soil or been taken by mice. It takes one to three weeks. Pre-sprout it on damp paper, or start it in pots.
  reproduction:
    - In pea plants, smooth (round) seed is dominant and wrinkled is recessive, as Gregor Mendel showed; crossing two hybrids gives about three smooth to one wrinkled. Yellow seed is dominant over green, purple flowers over white, and tall plants over dwarf.
    - Pea seeds are dispersed by the pod itself, which dries, splits and twists, flicking the peas away from the parent plant.
  yield: Early vegetable pea yields about 5–7 t/ha of green pods and main-season pea 8–12 t/ha, in two to four pickings.
  pruning: A snapped or pinched pea shoot branches from lower joints and crops a little later. When the vines finish, cut them at the ground and leave the roots to rot.
  transplanting: Peas started indoors should go out at 8–10 cm tall, after a few days' hardening off, as whole clumps with the roots undisturbed. They grow weak and leggy in a warm room.
  drought_tolerance: Pea is sensitive to drought, above all at flowering and as the crop fills.
  shade_tolerance: Pea tolerates light shade, though the crop is smaller and later than in full sun.
relations:
  companion_of: [carrot, radish]
